// An umpire's correction, for a game that is played with real miniatures: a figure is put where it really stands.
import { type Base, type Pose, placed } from "../geometry/base.ts";
import type { CommonDraft, CommonFigure, CommonScene } from "./common.ts";
import { breachBy, figureOnTable, idsOf, noSuchFigure } from "./figures.ts";
import type { Breach, Nudge } from "./ruleset.ts";
import { isRoundable, standingBreach } from "./standing.ts";

const RULE = "umpire.nudge";

/** What a game says about nudging. */
export interface NudgeRules<Sc extends CommonScene<F>, F extends CommonFigure> {
  /** The figures that move together with a figure, itself included. */
  groupOf(scene: Sc, figure: F): readonly F[];
  foesAt(scene: Sc, figure: F, base: Base): readonly number[];
}

/** A group of several keeps its shape, and so its facing. A round base has none. */
function baseFor(member: CommonFigure, leader: CommonFigure, { x, y, facing }: Pose, alone: boolean): Base {
  const { base } = member;
  const to = { x: base.x + x - leader.base.x, y: base.y + y - leader.base.y };
  return placed(base, to, alone && base.halfWidth > 0 ? facing : base.facing);
}

/** Dice may be half rolled, so a nudge must not change who fights whom. */
export function nudgeBreach<Sc extends CommonScene<F>, F extends CommonFigure>(
  rules: NudgeRules<Sc, F>,
  scene: Sc,
  nudge: Nudge,
): Breach | undefined {
  const figure = figureOnTable<F>(scene, nudge.figure);
  if (!figure || scene.state.pending.kind === "over") return noSuchFigure(RULE);
  if (![nudge.x, nudge.y, nudge.facing].every(isRoundable)) return breachBy(scene, figure, RULE, "has no proper place");
  const group = rules.groupOf(scene, figure);
  for (const member of group) {
    const base = baseFor(member, figure, nudge, group.length === 1);
    const foes = rules.foesAt(scene, member, base);
    const keepsFoes = foes.length === member.foes.length && foes.every((foe) => member.foes.includes(foe));
    const breach = standingBreach(scene, member, base, idsOf(group));
    if (breach) return breach;
    if (!keepsFoes) return breachBy(scene, member, RULE, "cannot be nudged into a melee or out of one");
  }
  return undefined;
}

export function takeNudge<Sc extends CommonScene<F>, F extends CommonFigure>(
  rules: NudgeRules<Sc, F>,
  draft: Sc & CommonDraft,
  nudge: Nudge,
): void {
  const figure = draft.state.figures[nudge.figure] as F;
  const group = rules.groupOf(draft, figure);
  for (const member of group) {
    const base = baseFor(member, figure, nudge, group.length === 1);
    draft.place(member.id, base);
    draft.emit?.({
      type: "moved",
      figure: member.id,
      manner: "nudge",
      path: [{ x: base.x, y: base.y }],
      facing: base.facing,
      engages: [],
    });
  }
}
