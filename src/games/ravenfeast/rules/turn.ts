import { FRONT } from "../../../geometry/arc.ts";
import { areReservesDue } from "../../../rules/deployment/reserves.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { decision, plainDie } from "../../../rules/procedure.ts";
import { earlyResult } from "../../../rules/scoring.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { deploymentTasks } from "./deployment.ts";
import { rallies } from "./morale.ts";
import type { AutomaticStep, DecisionStep, RollStep, Scene, Task, TaskOf } from "./state.ts";

const PHASES = ["rally", "movement", "magic", "shooting", "melee"] as const;

const TURN: readonly Task[] = [
  { kind: "roll-off", purpose: "initiative", toBeat: null },
  ...PHASES.map((phase): Task => ({ kind: "phase", phase })),
  { kind: "end-turn" },
];

export const turn: AutomaticStep<"turn"> = {
  begin(draft) {
    const { state } = draft;
    state.turn++;
    state.phase = "initiative";
    draft.emit?.({ type: "turn", turn: state.turn });
    draft.emit?.({ type: "phase", phase: state.phase });
    for (const { id, presence } of state.figures) {
      if (presence !== "table") continue;
      const figure = draft.edit(id);
      figure.spent = 0;
      figure.moved = false;
      figure.clashed = false;
      figure.charging = false;
      figure.acted = false;
      figure.dissolved = false;
      figure.spearing = false;
      figure.front = FRONT;
    }
    draft.battle.situations?.refresh(draft);
    draft.next(TURN);
  },
};

function commanders(scene: Scene, side: Side): number {
  return figuresOf(scene, side).filter(({ profile }) => profile.commands).length;
}

/** Each side rolls a die, the first seat first. The lower wins, and a tie is rolled again. */
export const rollOff: RollStep<"roll-off"> = {
  begin: (_draft, { purpose, toBeat }) => plainDie(toBeat === null ? 0 : 1, purpose),
  rolled(draft, { purpose, toBeat }, [die], { side }) {
    const total = die - commanders(draft, side);
    if (toBeat === null || toBeat === total) {
      return draft.next([{ kind: "roll-off", purpose, toBeat: toBeat === null ? total : null }]);
    }
    const winner = toBeat < total ? 0 : 1;
    if (purpose === "initiative") return draft.next([{ kind: "order", side: winner }]);
    draft.emit?.({ type: "first", side: winner });
    draft.next(deploymentTasks(winner));
  },
};

export const order: DecisionStep<"order", "order"> = {
  answers: ["order"],
  begin: (_draft, { side }) => decision(side, "order"),
  defaultAction: () => ({ type: "order", goFirst: true }),
  check: () => undefined,
  decided(draft, { side }, { goFirst }) {
    draft.state.first = goFirst ? side : enemyOf(side);
    draft.emit?.({ type: "first", side: draft.state.first });
  },
};

function tasksOf(scene: Scene, phase: TaskOf<"phase">["phase"]): Task[] {
  const sides = [scene.state.first, enemyOf(scene.state.first)];
  const tasks: Task[] = [];
  switch (phase) {
    case "rally":
      return rallies(scene);
    case "movement":
      for (const side of sides) {
        if (areReservesDue(scene, side)) tasks.push({ kind: "arrive", side });
        tasks.push({ kind: "dissolve", side }, { kind: "begin-movement", side }, { kind: "groups", side });
      }
      return tasks;
    case "magic":
      for (const side of sides)
        for (const { id, profile } of figuresOf(scene, side))
          if (profile.spells.length > 0) tasks.push({ kind: "cast", figure: id });
      return tasks;
    case "shooting":
      for (const side of sides) tasks.push({ kind: "spears", side });
      for (const side of sides)
        for (const { id, profile } of figuresOf(scene, side))
          if (profile.shooting > 0) tasks.push({ kind: "shoot", figure: id });
      break;
    case "melee":
      for (const side of sides)
        for (const figure of figuresOf(scene, side))
          if (inMelee(figure) || figure.spearing) tasks.push({ kind: "strike", figure: figure.id });
      break;
  }
  tasks.push({ kind: "roll-declared" });
  return tasks;
}

const END_OF_PHASE: readonly Task[] = [{ kind: "morale" }, { kind: "end-phase" }];

export const phase: AutomaticStep<"phase"> = {
  begin(draft, task) {
    draft.state.phase = task.phase;
    draft.emit?.({ type: "phase", phase: task.phase });
    draft.battle.situations?.refresh(draft);
    const tasks = tasksOf(draft, task.phase);
    if (tasks.length === 0) return;
    draft.next(END_OF_PHASE);
    draft.next(tasks);
  },
};

export const endPhase: AutomaticStep<"end-phase"> = {
  begin(draft) {
    for (const { id, moraleCheck } of draft.state.figures)
      if (moraleCheck !== "none") draft.edit(id).moraleCheck = "none";
    const result = earlyResult(draft);
    if (result) draft.next([{ kind: "over", result }]);
  },
};
