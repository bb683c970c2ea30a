import { rankedBy } from "../../../arrays/ranking.ts";
import { within } from "../../../geometry/gap.ts";
import { breachBy, figureOnTable, figuresOf, nameOf, noSuchFigure } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { GroupChoice } from "./action.ts";
import type { DecisionStep, Figure, Scene } from "./state.ts";

/** Orders figures for the lead of a group: by Morale, and then by cost. */
export function seniority({ profile, base }: Figure): number {
  return profile.morale * 1e4 + profile.cost + tieBreak(base);
}

export function isInReachOf(chief: Figure, figure: Figure): boolean {
  return within(chief.base, figure.base, chief.profile.morale + 1e-9);
}

export function mayFollow(figure: Figure, chief: Figure): boolean {
  return (
    figure.profile.morale <= chief.profile.morale &&
    figure.profile.flies === chief.profile.flies &&
    isInReachOf(chief, figure)
  );
}

function figuresNotFleeing(scene: Scene, side: Side): Figure[] {
  return figuresOf(scene, side).filter((figure) => !figure.fleeing);
}

function choiceBreach(scene: Scene, side: Side, choice: GroupChoice, all: readonly GroupChoice[]): Breach | undefined {
  const figure = figureOnTable(scene, choice.figure);
  const chief = figureOnTable(scene, choice.chief);
  if (figure?.side !== side || chief?.side !== side || figure.fleeing || chief.fleeing)
    return noSuchFigure("morale.group");
  if (all.some((other) => other !== choice && other.figure === figure.id)) {
    return breachBy(scene, figure, "morale.group", "can be in only one group");
  }
  if (all.some((other) => other.figure === chief.id && other.chief !== chief.id)) {
    return breachBy(scene, chief, "morale.group", "cannot lead one group and follow in another");
  }
  if (mayFollow(figure, chief)) return undefined;
  const cause = `cannot follow ${nameOf(scene, chief)}: a follower is within its chief's Morale in inches, has no better Morale, and flies only if he does`;
  return breachBy(scene, figure, "morale.group", cause);
}

export const groups: DecisionStep<"groups", "groups"> = {
  answers: ["groups"],
  begin: (draft, { side }) =>
    draft.battle.options.morale && figuresNotFleeing(draft, side).length > 0
      ? minorDecision(side, "groups")
      : undefined,
  defaultAction: () => ({ type: "groups", choices: [] }),
  check: (scene, { side }, { choices }) =>
    choices.map((choice) => choiceBreach(scene, side, choice, choices)).find(Boolean),
  decided(draft, { side }, { choices }) {
    const chiefs: Figure[] = [];
    for (const figure of rankedBy(figuresNotFleeing(draft, side), seniority)) {
      const chosen = choices.find((choice) => choice.figure === figure.id)?.chief ?? NONE;
      const leads = choices.some((choice) => choice.chief === figure.id && choice.figure !== figure.id);
      const byDefault = leads ? undefined : chiefs.find((chief) => mayFollow(figure, chief));
      const chief = chosen === NONE ? (byDefault?.id ?? figure.id) : chosen;
      // One who chose to stand alone takes no followers that did not choose him.
      if (chief === figure.id && (chosen === NONE || leads)) chiefs.push(figure);
      if (chief !== figure.chief) draft.edit(figure.id).chief = chief;
    }
  },
};
