import { passes } from "../../../state/game-state.ts";
import { rollUnder } from "./figures.ts";
import { sing, wound } from "./losses.ts";
import { armourAgainst, meleeAgainst, shootingAgainst } from "./modifiers.ts";
import { coverBetween } from "./sight.ts";
import type { AutomaticStep, RollStep, StateDraft, TaskOf } from "./state.ts";

const COVER_STOPS_ON = 4;

/** Notes an attack, to be rolled when both sides have declared. */
export function declare(draft: StateDraft, attack: Omit<TaskOf<"attack">, "kind">): void {
  const { attacker, target, blow, dice } = attack;
  draft.edit(attacker).acted = true;
  draft.state.declared = [...draft.state.declared, { kind: "attack", attacker, target, blow, dice }];
  draft.tell?.({ type: "declared", figure: attacker, act: blow, target });
}

export const rollDeclared: AutomaticStep<"roll-declared"> = {
  begin(draft) {
    if (draft.state.declared.length === 0) return;
    draft.next([...draft.state.declared, { kind: "casualties" }]);
    draft.state.declared = [];
  },
};

export const attack: RollStep<"attack"> = {
  begin(draft, { attacker, target, blow, dice }) {
    const { figures } = draft.state;
    const needed = blow === "shoot" ? shootingAgainst : meleeAgainst;
    const purpose = blow === "paranoia" ? "strike" : blow;
    return rollUnder(purpose, figures[attacker], target, dice, needed(draft, figures[attacker], figures[target]));
  },
  rolled(draft, { attacker, target, blow }, dice, roll) {
    const hits = dice.filter((die) => passes(roll, die));
    if (hits.length === 0) return;
    if (blow === "free-attack") return wound(draft, target, attacker, hits.length);
    const { figures } = draft.state;
    const pieces = blow === "shoot" ? (coverBetween(draft, figures[attacker], figures[target]) ?? 0) : 0;
    draft.next([
      pieces > 0
        ? { kind: "cover", attacker, target, blow, hits, pieces }
        : { kind: "save", attacker, target, blow, hits },
    ]);
  },
};

export const cover: RollStep<"cover"> = {
  begin: ({ state }, { attacker, target, pieces }) => ({
    ...rollUnder("cover", state.figures[target], attacker, pieces, 6),
    low: COVER_STOPS_ON,
  }),
  rolled(draft, { attacker, target, blow, hits }, dice, roll) {
    if (!dice.some((die) => passes(roll, die))) draft.next([{ kind: "save", attacker, target, blow, hits }]);
  },
};

export const save: RollStep<"save"> = {
  begin(draft, { attacker, target, blow, hits }) {
    const { figures } = draft.state;
    const needed = armourAgainst(draft, figures[target], figures[attacker], blow);
    return rollUnder("save", figures[target], attacker, hits.length, needed);
  },
  rolled(draft, { attacker, target, blow, hits }, dice, roll) {
    const songworthy = draft.battle.options.song && (blow === "shoot" || blow === "strike");
    if (songworthy && dice.some((die, index) => die === 6 && hits[index] === 1)) sing(draft, target, attacker);
    else wound(draft, target, attacker, dice.filter((die) => !passes(roll, die)).length);
  },
};
