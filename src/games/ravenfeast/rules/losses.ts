import { within } from "../../../geometry/gap.ts";
import { disengage, figuresOf } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { scoreLoss } from "../../../rules/scoring.ts";
import { withSide } from "../../../state/side.ts";
import type { Chore, Figure, Phase, Umpire } from "./state.ts";
import { leaveWall } from "./wall.ts";

const SONG_REACH = 3;

/** Takes Wounds from a figure. One left with none stays until the casualties are cleared. */
export function wound(umpire: Umpire, id: number, by: number, count: number): void {
  if (count === 0 || umpire.state.figures[id].wounds === 0) return;
  const figure = umpire.edit(id);
  figure.wounds = Math.max(figure.wounds - count, 0);
  if (figure.wounds === 0) figure.felledBy = by;
  umpire.tell?.({ type: "wounded", figure: id, by, woundsLeft: figure.wounds });
}

/** A death worthy of a song: it kills outright, and shakes those who see it. */
export function sing(umpire: Umpire, id: number, by: number): void {
  const victim = umpire.state.figures[id];
  umpire.tell?.({ type: "condition", figures: [id], condition: "song", on: true });
  wound(umpire, id, by, victim.wounds);
  shake(umpire, friendsWithin(umpire, victim, SONG_REACH), false);
}

const KILLED_UNDER: Partial<Record<Phase, string>> = {
  movement: "move.withdraw",
  magic: "magic.cast",
  shooting: "shoot.roll",
};

export const casualties: Chore<"casualties"> = {
  begin(umpire) {
    const rule = KILLED_UNDER[umpire.state.phase] ?? "melee.roll";
    for (const { id, presence, wounds } of umpire.state.figures) {
      if (presence === "table" && wounds === 0) remove(umpire, id, "dead", rule);
    }
  },
};

/** Takes a lost figure off the table, with all that its loss brings. */
export function remove(umpire: Umpire, id: number, presence: "dead" | "fled", rule: string): void {
  dropLoot(umpire, id);
  disengage(umpire, id);
  const figure = umpire.edit(id);
  figure.presence = presence;
  figure.fleeing = false;
  umpire.tell?.({ type: "removed", figure: id, presence, rule });
  leaveWall(umpire, id);
  scoreLoss(umpire, figure);
  if (umpire.battle.options.morale) dismay(umpire, figure);
}

function dismay(umpire: Umpire, lost: Figure): void {
  const { side, profile } = lost;
  const { state, battle } = umpire;
  if (profile.leader) shake(umpire, figuresOf(umpire, side), true);
  else if (profile.hero) shake(umpire, friendsWithin(umpire, lost, profile.morale), true);
  if (state.halved[side]) return;
  const members = battle.members[side];
  const remaining = members.filter((id) => ["table", "left"].includes(state.figures[id].presence));
  if (remaining.length * 2 > members.length) return;
  state.halved = withSide(state.halved, side, true);
  shake(umpire, figuresOf(umpire, side), false);
}

function friendsWithin(umpire: Umpire, figure: Figure, reach: number): Figure[] {
  return figuresOf(umpire, figure.side).filter(
    ({ id, base }) => id !== figure.id && within(figure.base, base, reach + 1e-9),
  );
}

/** Calls for a morale check at the end of the phase. Only a Leader's or Hero's loss calls for one `again`. */
function shake(umpire: Umpire, figures: readonly Figure[], again: boolean): void {
  for (const { id, fleeing, nerve } of figures) {
    if (!fleeing && (again || nerve === "steady")) umpire.edit(id).nerve = "must-check";
  }
}
