import { FRONT } from "../../../geometry/arc.ts";
import { figuresOf, inMelee, inTurnOrder } from "../../../rules/figures.ts";
import { decision, plainDie } from "../../../rules/procedure.ts";
import { earlyResult } from "../../../rules/scoring.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { rallies } from "./morale.ts";
import { deploymentTasks } from "./setting-up.ts";
import type { Choice, Chore, Scene, Task, TaskOf, Test } from "./state.ts";

const PHASES = ["rally", "movement", "magic", "shooting", "melee"] as const;

const TURN: readonly Task[] = [
  { kind: "roll-off", purpose: "initiative", toBeat: null },
  ...PHASES.map((phase): Task => ({ kind: "phase", phase })),
  { kind: "end-turn" },
];

export const turn: Chore<"turn"> = {
  begin(umpire) {
    const { state } = umpire;
    state.turn++;
    state.phase = "initiative";
    umpire.tell?.({ type: "turn", turn: state.turn });
    umpire.tell?.({ type: "phase", phase: state.phase });
    for (const { id, presence } of state.figures) {
      if (presence !== "table") continue;
      const figure = umpire.edit(id);
      figure.spent = 0;
      figure.moved = false;
      figure.clashed = false;
      figure.acted = false;
      figure.dissolved = false;
      figure.spearing = false;
      figure.front = FRONT;
    }
    umpire.next(TURN);
  },
};

function commanders(scene: Scene, side: Side): number {
  return figuresOf(scene, side).filter(({ profile }) => profile.leader || profile.hero).length;
}

/** Each side rolls a die, the first seat first. The lower wins, and a tie is rolled again. */
export const rollOff: Test<"roll-off"> = {
  begin: (_umpire, { purpose, toBeat }) => plainDie(toBeat === null ? 0 : 1, purpose),
  rolled(umpire, { purpose, toBeat }, [die], { side }) {
    const total = die - commanders(umpire, side);
    if (toBeat === null || toBeat === total) {
      return umpire.next([{ kind: "roll-off", purpose, toBeat: toBeat === null ? total : null }]);
    }
    const winner = toBeat < total ? 0 : 1;
    if (purpose === "initiative") return umpire.next([{ kind: "order", side: winner }]);
    umpire.tell?.({ type: "first", side: winner });
    umpire.next(deploymentTasks(winner));
  },
};

export const order: Choice<"order", "order"> = {
  answers: ["order"],
  begin: (_umpire, { side }) => decision(side, "order"),
  usual: () => ({ type: "order", goFirst: true }),
  check: () => undefined,
  decided(umpire, { side }, { goFirst }) {
    umpire.state.first = goFirst ? side : enemyOf(side);
    umpire.tell?.({ type: "first", side: umpire.state.first });
  },
};

function tasksOf(scene: Scene, phase: TaskOf<"phase">["phase"]): Task[] {
  const sides = [scene.state.first, enemyOf(scene.state.first)];
  const tasks: Task[] = [];
  switch (phase) {
    case "rally":
      return rallies(scene);
    case "movement":
      for (const side of sides)
        tasks.push({ kind: "dissolve", side }, { kind: "begin-movement", side }, { kind: "groups", side });
      return tasks;
    case "magic":
      for (const { id, profile } of inTurnOrder(scene))
        if (profile.spells.length > 0) tasks.push({ kind: "cast", figure: id });
      return tasks;
    case "shooting":
      for (const side of sides) tasks.push({ kind: "spears", side });
      for (const { id, profile } of inTurnOrder(scene))
        if (profile.shooting > 0) tasks.push({ kind: "shoot", figure: id });
      break;
    case "melee":
      for (const figure of inTurnOrder(scene))
        if (inMelee(figure) || figure.spearing) tasks.push({ kind: "strike", figure: figure.id });
      break;
  }
  tasks.push({ kind: "roll-declared" });
  return tasks;
}

const END_OF_PHASE: readonly Task[] = [{ kind: "morale" }, { kind: "end-phase" }];

export const phase: Chore<"phase"> = {
  begin(umpire, task) {
    umpire.state.phase = task.phase;
    umpire.tell?.({ type: "phase", phase: task.phase });
    const tasks = tasksOf(umpire, task.phase);
    if (tasks.length === 0) return;
    umpire.next(END_OF_PHASE);
    umpire.next(tasks);
  },
};

export const endPhase: Chore<"end-phase"> = {
  begin(umpire) {
    for (const { id, nerve } of umpire.state.figures) if (nerve !== "steady") umpire.edit(id).nerve = "steady";
    const result = earlyResult(umpire);
    if (result) umpire.next([{ kind: "over", result }]);
  },
};
