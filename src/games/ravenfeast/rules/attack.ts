import { passes } from "../../../state/game-state.ts";
import { ATTACK_RULES, forType, isSong, neededToHit, neededToSave } from "./attack-dice.ts";
import { rollUnder } from "./figures.ts";
import { songKill, wound } from "./losses.ts";
import { coverBetween } from "./sight.ts";
import type { AutomaticStep, RollStep, StateDraft, TaskOf } from "./state.ts";

/** Notes an attack, to be rolled when both sides have declared. */
export function declare(draft: StateDraft, attack: Omit<TaskOf<"attack">, "kind">): void {
  const { attacker, target, type, dice } = attack;
  draft.edit(attacker).acted = true;
  draft.state.declared = [...draft.state.declared, { kind: "attack", attacker, target, type, dice }];
  draft.emit?.({ type: "declared", figure: attacker, act: type, target });
}

export const rollDeclared: AutomaticStep<"roll-declared"> = {
  begin(draft) {
    if (draft.state.declared.length === 0) return;
    draft.next([...draft.state.declared, { kind: "casualties" }]);
    draft.state.declared = [];
  },
};

export const attack: RollStep<"attack"> = {
  begin(draft, { attacker, target, type, dice, hits }) {
    const { figures } = draft.state;
    const needed = neededToHit(draft, figures[attacker], figures[target], type);
    const roll = rollUnder(type === "paranoia" ? "strike" : type, figures[attacker], target, dice, needed);
    return hits ? { ...roll, isReroll: true } : roll;
  },
  rolled(draft, { attacker, target, type, hits: earlier }, dice, roll) {
    const passed = dice.filter((die) => passes(roll, die));
    const hits = earlier ? [...earlier, ...passed] : passed;
    const { rerollsHits } = forType(draft.state.figures[attacker].profile.modifiers, type);
    if (rerollsHits && !earlier && hits.length < dice.length)
      return draft.next([{ kind: "attack", attacker, target, type, dice: dice.length - hits.length, hits }]);
    if (hits.length === 0) return;
    if (!ATTACK_RULES[type].armour) return wound(draft, target, attacker, hits.length);
    const { figures } = draft.state;
    const pieces = ATTACK_RULES[type].cover ? (coverBetween(draft, figures[attacker], figures[target]) ?? 0) : 0;
    draft.next([
      pieces > 0
        ? { kind: "cover", attacker, target, type, hits, pieces }
        : { kind: "save", attacker, target, type, hits },
    ]);
  },
};

export const cover: RollStep<"cover"> = {
  begin: ({ battle, state }, { attacker, target, pieces }) => ({
    ...rollUnder("cover", state.figures[target], attacker, pieces, 6),
    low: battle.data.values.cover,
  }),
  rolled(draft, { attacker, target, type, hits }, dice, roll) {
    if (!dice.some((die) => passes(roll, die))) draft.next([{ kind: "save", attacker, target, type, hits }]);
  },
};

export const save: RollStep<"save"> = {
  begin(draft, { attacker, target, type, hits, isReroll }) {
    const { figures } = draft.state;
    const needed = neededToSave(draft, figures[attacker], figures[target], type);
    const roll = rollUnder("save", figures[target], attacker, hits.length, needed);
    return isReroll ? { ...roll, isReroll } : roll;
  },
  rolled(draft, { attacker, target, type, hits, isReroll }, dice, roll) {
    if (!isReroll && forType(draft.state.figures[target].profile.modifiers, type).rerollsSaves && roll.high > 0) {
      const unsaved = hits.filter((_, index) => !passes(roll, dice[index]));
      if (unsaved.length > 0) draft.next([{ kind: "save", attacker, target, type, hits: unsaved, isReroll: true }]);
    } else if (dice.some((die, index) => isSong(draft.battle, type, hits[index], die)))
      songKill(draft, target, attacker);
    else wound(draft, target, attacker, dice.filter((die) => !passes(roll, die)).length);
  },
};
