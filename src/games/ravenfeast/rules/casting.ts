import { breachBy, figureOnTable, noSuchFigure } from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { passes } from "../../../state/game-state.ts";
import type { Cast } from "./action.ts";
import { rollUnder } from "./figures.ts";
import { moraleRoll } from "./morale.ts";
import { mayShootOrCast } from "./shooting.ts";
import { SPELL_RULES, type SpellFault, spellFault } from "./spells.ts";
import type { DecisionStep, Figure, RollStep, Scene, StateDraft } from "./state.ts";

const FAULTS: Readonly<Record<SpellFault, string>> = {
  "magic.cast": "is out of range",
  "figure.arc": "is behind the Wizard",
  "shoot.sight": "is out of sight",
};

function castBreach(scene: Scene, wizard: Figure, cast: Cast): Breach | undefined {
  if (!wizard.profile.spells.includes(cast.spell))
    return breachBy(scene, wizard, "magic.cast", "does not know that spell");
  const target = figureOnTable(scene, cast.target);
  if (!target) return noSuchFigure("magic.cast");
  const rule = spellFault(scene, wizard, target);
  if (rule) return breachBy(scene, target, rule, FAULTS[rule]);
  return SPELL_RULES[cast.spell].breach?.(scene, wizard, target, cast.to);
}

export const cast: DecisionStep<"cast", "cast" | "pass"> = {
  answers: ["cast", "pass"],
  begin({ state }, { figure }) {
    const wizard = state.figures[figure];
    return mayShootOrCast(wizard) ? decision(wizard.side, "cast", figure) : undefined;
  },
  defaultAction: () => ({ type: "pass" }),
  check: (scene, { figure }, action) =>
    action.type === "pass" ? undefined : castBreach(scene, scene.state.figures[figure], action),
  decided(draft, { figure }, action) {
    if (action.type === "pass") return;
    draft.edit(figure).acted = true;
    draft.emit?.({ type: "declared", figure, act: action.spell, target: action.target });
    draft.next([{ kind: "spell", figure, cast: action }]);
  },
};

export const spell: RollStep<"spell"> = {
  begin: ({ battle, state }, { figure, cast }) =>
    rollUnder("cast", state.figures[figure], cast.target, 1, battle.data.magic.roll),
  rolled(draft, { figure, cast }, [die], roll) {
    if (!passes(roll, die)) return;
    const { figures } = draft.state;
    const resisted = SPELL_RULES[cast.spell].isResisted?.(figures[figure], figures[cast.target]);
    if (resisted) draft.next([{ kind: "resist", figure, cast }]);
    else takeEffect(draft, figure, cast);
  },
};

export const resist: RollStep<"resist"> = {
  begin: ({ state }, { figure, cast }) => ({ ...moraleRoll("resist", state.figures[cast.target]), against: figure }),
  rolled(draft, { figure, cast }, [die], roll) {
    if (!passes(roll, die)) takeEffect(draft, figure, cast);
  },
};

function takeEffect(draft: StateDraft, wizard: number, { spell, target, to }: Cast): void {
  const { figures } = draft.state;
  SPELL_RULES[spell].takeEffect(draft, figures[wizard], figures[target], to);
}
