import { within } from "../../../geometry/gap.ts";
import { disengage, figuresOf } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { scoreLoss } from "../../../rules/scoring.ts";
import { withSide } from "../../../state/side.ts";
import type { AutomaticStep, Figure, Phase, StateDraft } from "./state.ts";
import { leaveWall } from "./wall.ts";

const SONG_REACH = 3;

/** Takes Wounds from a figure. One left with none stays until the casualties are cleared. */
export function wound(draft: StateDraft, id: number, by: number, count: number): void {
  if (count === 0 || draft.state.figures[id].wounds === 0) return;
  const figure = draft.edit(id);
  figure.wounds = Math.max(figure.wounds - count, 0);
  if (figure.wounds === 0) figure.felledBy = by;
  draft.tell?.({ type: "wounded", figure: id, by, woundsLeft: figure.wounds });
}

/** A death worthy of a song: it kills outright, and shakes those who see it. */
export function sing(draft: StateDraft, id: number, by: number): void {
  const victim = draft.state.figures[id];
  draft.tell?.({ type: "condition", figures: [id], condition: "song", on: true });
  wound(draft, id, by, victim.wounds);
  shake(draft, friendsWithin(draft, victim, SONG_REACH), false);
}

const KILLED_UNDER: Partial<Record<Phase, string>> = {
  movement: "move.withdraw",
  magic: "magic.cast",
  shooting: "shoot.roll",
};

export const casualties: AutomaticStep<"casualties"> = {
  begin(draft) {
    const rule = KILLED_UNDER[draft.state.phase] ?? "melee.roll";
    for (const { id, presence, wounds } of draft.state.figures) {
      if (presence === "table" && wounds === 0) remove(draft, id, "dead", rule);
    }
  },
};

/** Takes a lost figure off the table, with all that its loss brings. */
export function remove(draft: StateDraft, id: number, presence: "dead" | "fled", rule: string): void {
  dropLoot(draft, id);
  disengage(draft, id);
  const figure = draft.edit(id);
  figure.presence = presence;
  figure.fleeing = false;
  draft.tell?.({ type: "removed", figure: id, presence, rule });
  leaveWall(draft, id);
  scoreLoss(draft, figure);
  if (draft.battle.options.morale) dismay(draft, figure);
}

function dismay(draft: StateDraft, lost: Figure): void {
  const { side, profile } = lost;
  const { state, battle } = draft;
  if (profile.leader) shake(draft, figuresOf(draft, side), true);
  else if (profile.hero) shake(draft, friendsWithin(draft, lost, profile.morale), true);
  if (state.halved[side]) return;
  const members = battle.members[side];
  const remaining = members.filter((id) => ["table", "left"].includes(state.figures[id].presence));
  if (remaining.length * 2 > members.length) return;
  state.halved = withSide(state.halved, side, true);
  shake(draft, figuresOf(draft, side), false);
}

function friendsWithin(draft: StateDraft, figure: Figure, reach: number): Figure[] {
  return figuresOf(draft, figure.side).filter(
    ({ id, base }) => id !== figure.id && within(figure.base, base, reach + 1e-9),
  );
}

/** Calls for a morale check at the end of the phase. Only a Leader's or Hero's loss calls for one `again`. */
function shake(draft: StateDraft, figures: readonly Figure[], again: boolean): void {
  for (const { id, fleeing, nerve } of figures) {
    if (!fleeing && (again || nerve === "steady")) draft.edit(id).nerve = "must-check";
  }
}
