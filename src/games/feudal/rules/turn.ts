import { plainDie } from "../../../rules/procedure.ts";
import { earlyResult } from "../../../rules/scoring.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { heroicCalls } from "./heroics.ts";
import { tellCondition } from "./models.ts";
import { deploymentTasks } from "./setting-up.ts";
import type { AutomaticStep, RollStep } from "./state.ts";
import type { Task, TaskOf } from "./task.ts";

const TURN: readonly Task[] = [
  { kind: "roll-off", purpose: "drop", toBeat: null },
  { kind: "after-hills" },
  { kind: "phase", phase: "move" },
  { kind: "phase", phase: "shoot" },
  { kind: "phase", phase: "fight" },
  { kind: "end-turn" },
];

export const turn: AutomaticStep<"turn"> = {
  begin(draft) {
    const { state } = draft;
    state.turn++;
    state.phase = "drop";
    draft.emit?.({ type: "turn", turn: state.turn });
    draft.emit?.({ type: "phase", phase: state.phase });
    for (const { id, presence, stunned } of state.figures) {
      if (presence !== "table") continue;
      if (stunned) tellCondition(draft, id, "stunned", false);
      const model = draft.edit(id);
      model.spent = 0;
      model.walked = false;
      model.moved = false;
      model.shot = false;
      model.shotAt = false;
      model.wasEngaged = model.foes.length > 0;
      model.stunned = false;
      model.charge = 0;
      model.onset = "none";
      model.fought = false;
    }
    draft.battle.situations?.refresh(draft);
    draft.next(TURN);
  },
};

/** Each side rolls a die, the first seat first, and the higher wins. After turn 1, a tie passes the Drop across. */
export const rollOff: RollStep<"roll-off"> = {
  begin: (_draft, { purpose, toBeat }) => plainDie(toBeat === null ? 0 : 1, purpose),
  rolled(draft, { purpose, toBeat }, [die]) {
    const { state } = draft;
    if (toBeat === null || (toBeat === die && state.turn <= 1)) {
      draft.next([{ kind: "roll-off", purpose, toBeat: toBeat === null ? die : null }]);
      return;
    }
    const higher = toBeat > die ? 0 : 1;
    const side = toBeat === die ? enemyOf(state.first) : higher;
    state.first = side;
    draft.emit?.({ type: "first", side });
    draft.next(
      purpose === "deploy"
        ? deploymentTasks(side)
        : [
            { kind: "hills", side },
            { kind: "hills", side: enemyOf(side) },
          ],
    );
  },
};

function tasksOf(phase: TaskOf<"phase">["phase"], holder: Side): Task[] {
  if (phase === "fight") return [{ kind: "split" }, { kind: "next-fight" }];
  const kind = phase === "move" ? "begin-move" : "begin-shoot";
  return [{ kind: "heroic-actions" }, { kind, side: holder }, { kind, side: enemyOf(holder) }];
}

export const phase: AutomaticStep<"phase"> = {
  begin(draft, task) {
    const { state } = draft;
    state.phase = task.phase;
    state.callers = [];
    state.musicians = [];
    draft.battle.situations?.refresh(draft);
    draft.emit?.({ type: "phase", phase: task.phase });
    draft.next([
      ...heroicCalls(state.first),
      ...tasksOf(task.phase, state.first),
      { kind: "prisoners" },
      { kind: "end-phase" },
    ]);
  },
};

export const endPhase: AutomaticStep<"end-phase"> = {
  begin(draft) {
    const result = earlyResult(draft);
    if (result) draft.next([{ kind: "over", result }]);
  },
};
