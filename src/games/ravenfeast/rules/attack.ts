import { passes } from "../../../state/game-state.ts";
import { rollUnder } from "./figures.ts";
import { sing, wound } from "./losses.ts";
import { armourAgainst, meleeAgainst, shootingAgainst } from "./modifiers.ts";
import { coverBetween } from "./sight.ts";
import type { Chore, TaskOf, Test, Umpire } from "./state.ts";

const COVER_STOPS_ON = 4;

/** Notes an attack, to be rolled when both sides have declared. */
export function declare(umpire: Umpire, attack: Omit<TaskOf<"attack">, "kind">): void {
  const { attacker, target, blow, dice } = attack;
  umpire.edit(attacker).acted = true;
  umpire.state.declared = [...umpire.state.declared, { kind: "attack", attacker, target, blow, dice }];
  umpire.tell?.({ type: "declared", figure: attacker, act: blow, target });
}

export const rollDeclared: Chore<"roll-declared"> = {
  begin(umpire) {
    if (umpire.state.declared.length === 0) return;
    umpire.next([...umpire.state.declared, { kind: "casualties" }]);
    umpire.state.declared = [];
  },
};

export const attack: Test<"attack"> = {
  begin(umpire, { attacker, target, blow, dice }) {
    const { figures } = umpire.state;
    const needed = blow === "shoot" ? shootingAgainst : meleeAgainst;
    const purpose = blow === "paranoia" ? "strike" : blow;
    return rollUnder(purpose, figures[attacker], target, dice, needed(umpire, figures[attacker], figures[target]));
  },
  rolled(umpire, { attacker, target, blow }, dice, roll) {
    const hits = dice.filter((die) => passes(roll, die));
    if (hits.length === 0) return;
    if (blow === "free-attack") return wound(umpire, target, attacker, hits.length);
    const { figures } = umpire.state;
    const pieces = blow === "shoot" ? (coverBetween(umpire, figures[attacker], figures[target]) ?? 0) : 0;
    umpire.next([
      pieces > 0
        ? { kind: "cover", attacker, target, blow, hits, pieces }
        : { kind: "save", attacker, target, blow, hits },
    ]);
  },
};

export const cover: Test<"cover"> = {
  begin: ({ state }, { attacker, target, pieces }) => ({
    ...rollUnder("cover", state.figures[target], attacker, pieces, 6),
    low: COVER_STOPS_ON,
  }),
  rolled(umpire, { attacker, target, blow, hits }, dice, roll) {
    if (!dice.some((die) => passes(roll, die))) umpire.next([{ kind: "save", attacker, target, blow, hits }]);
  },
};

export const save: Test<"save"> = {
  begin(umpire, { attacker, target, blow, hits }) {
    const { figures } = umpire.state;
    const needed = armourAgainst(umpire, figures[target], figures[attacker], blow);
    return rollUnder("save", figures[target], attacker, hits.length, needed);
  },
  rolled(umpire, { attacker, target, blow, hits }, dice, roll) {
    const songworthy = umpire.battle.options.song && (blow === "shoot" || blow === "strike");
    if (songworthy && dice.some((die, index) => die === 6 && hits[index] === 1)) sing(umpire, target, attacker);
    else wound(umpire, target, attacker, dice.filter((die) => !passes(roll, die)).length);
  },
};
