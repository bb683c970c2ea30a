import type { FigureFacts } from "../../common/controls.ts";
import type { Stats } from "../rules/data.ts";
import { isMounted, isPrisoner } from "../rules/models.ts";
import { paceOf } from "../rules/move-rules.ts";
import { ownPluck } from "../rules/pluck.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { State } from "../rules/state.ts";

export function factsOf({ battle, setup }: FeudalGame, state: State, id: number): FigureFacts {
  const [scene, model] = [{ battle, state }, state.figures[id]];
  const { shooting, fighting, strength, grit, attacks, wounds, missiles, skills } = model.profile;
  const { power, faith, stance, stunned } = model;
  const recruit = setup.warbands[model.side].figures[battle.members[model.side].indexOf(id)];
  const states = { mounted: isMounted(model), [stance]: stance !== "standing", stunned, prisoner: isPrisoner(model) };
  const range = Math.max(0, ...missiles.map((arm) => arm.range));
  return {
    stats: {
      move: paceOf(scene, model),
      shooting,
      range,
      fighting,
      strength,
      grit,
      attacks,
      wounds,
      pluck: ownPluck(scene, model),
      power,
      faith,
    },
    kit: [...((recruit?.stats as Stats | undefined)?.gear ?? []), ...skills],
    conditions: Object.entries(states).flatMap(([name, holds]) => (holds ? name : [])),
    hasMoved: model.moved,
  };
}
