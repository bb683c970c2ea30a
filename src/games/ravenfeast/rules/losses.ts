import { within } from "../../../geometry/gap.ts";
import { disengage, figuresOf } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { scoreLoss } from "../../../rules/scoring.ts";
import { type Side, withSide } from "../../../state/side.ts";
import type { AutomaticStep, Figure, Phase, Scene, StateDraft } from "./state.ts";
import { leaveWall } from "./wall.ts";

/** Takes Wounds from a figure. One left with none stays until the casualties are cleared. */
export function wound(draft: StateDraft, id: number, by: number, count: number): void {
  if (count === 0 || draft.state.figures[id].wounds === 0) return;
  const figure = draft.edit(id);
  figure.wounds = Math.max(figure.wounds - count, 0);
  if (figure.wounds === 0) figure.felledBy = by;
  draft.emit?.({ type: "wounded", figure: id, by, woundsLeft: figure.wounds });
}

/** A death worthy of a song: it kills outright, and friends nearby check morale. */
export function songKill(draft: StateDraft, id: number, by: number): void {
  const victim = draft.state.figures[id];
  draft.emit?.({ type: "condition", figures: [id], condition: "song", on: true });
  wound(draft, id, by, victim.wounds);
  callForCheck(draft, friendsWithin(draft, victim, draft.battle.data.values.songReach), false);
}

/** The rule to cite for a death in each phase but Melee. */
const RULE_OF_DEATH_IN: Partial<Record<Phase, string>> = {
  movement: "move.withdraw",
  magic: "magic.cast",
  shooting: "shoot.roll",
};

export const casualties: AutomaticStep<"casualties"> = {
  begin(draft) {
    const rule = RULE_OF_DEATH_IN[draft.state.phase] ?? "melee.roll";
    for (const { id, presence, wounds } of draft.state.figures) {
      if (presence === "table" && wounds === 0) remove(draft, id, "dead", rule);
    }
  },
};

/** Takes a lost figure off the table, scores it, and calls for any morale checks. */
export function remove(draft: StateDraft, id: number, presence: "dead" | "fled", rule: string): void {
  dropLoot(draft, id);
  disengage(draft, id);
  const figure = draft.edit(id);
  draft.setPresence(id, presence);
  figure.fleeing = false;
  draft.emit?.({ type: "removed", figure: id, presence, rule });
  leaveWall(draft, id);
  scoreLoss(draft, figure);
  if (draft.battle.options.morale) checksForLoss(draft, figure);
}

function checksForLoss(draft: StateDraft, lost: Figure): void {
  const { side, profile } = lost;
  const { state } = draft;
  if (profile.lossShakesSide) callForCheck(draft, figuresOf(draft, side), true);
  else if (profile.lossShakesNearby) callForCheck(draft, friendsWithin(draft, lost, profile.morale), true);
  if (state.halved[side] || lossesToHalf(draft, side) > 0) return;
  state.halved = withSide(state.halved, side, true);
  callForCheck(draft, figuresOf(draft, side), false);
}

/** How many more figures a side must lose to be down to half. One that is yet to come, or has got away, is not lost. */
export function lossesToHalf({ battle, state }: Scene, side: Side): number {
  const members = battle.members[side];
  let remaining = 0;
  for (const id of members)
    if (state.figures[id].presence !== "dead" && state.figures[id].presence !== "fled") remaining++;
  return remaining - Math.floor(members.length / 2);
}

function friendsWithin(draft: StateDraft, figure: Figure, reach: number): Figure[] {
  return figuresOf(draft, figure.side).filter(
    ({ id, base }) => id !== figure.id && within(figure.base, base, reach + 1e-9),
  );
}

/** Calls for a morale check at the end of the phase. Only a Leader's or Hero's loss calls for one `again`. */
function callForCheck(draft: StateDraft, figures: readonly Figure[], again: boolean): void {
  for (const { id, fleeing, moraleCheck } of figures) {
    if (!fleeing && (again || moraleCheck === "none")) draft.edit(id).moraleCheck = "due";
  }
}
