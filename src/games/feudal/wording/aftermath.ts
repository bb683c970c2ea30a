import { COLOURS, SIDES } from "../../../state/side.ts";
import { named } from "../../common/story/moment.ts";
import type { Roster } from "../../common/wording.ts";
import type { Aftermath } from "../rules/outcome.ts";

/** What the warbands take away from a game: loot, prisoners, and who put whom out of action. */
export function tellAftermath(
  roster: Roster,
  { lootDice, prisoners, casualties, bannerLeft, healer }: Aftermath,
): string[] {
  const loot = SIDES.map((side) => `${COLOURS[side]} ${lootDice[side] > 0 ? `${lootDice[side]}D6` : "none"}`);
  const victors = [...new Set(casualties.map(({ by }) => by))].sort(
    (a, b) => (a ?? roster.length) - (b ?? roster.length),
  );
  const tallies = victors.map((victor) => {
    const victims = casualties.filter(({ by }) => by === victor).map(({ figure }) => figure);
    return `  by ${victor === null ? "a fall" : named(roster, victor)}: ${named(roster, ...victims)}`;
  });
  return [
    `Loot: ${loot.join(", ")}.`,
    ...prisoners.map(
      ({ figure, delivered }) =>
        `${named(roster, figure)} is a prisoner, ${delivered ? "led off the table" : "still held on the table"}.`,
    ),
    ...SIDES.filter((side) => bannerLeft[side]).map((side) => `${COLOURS[side]}'s banner is left lying on the field.`),
    ...SIDES.filter((side) => healer[side]).map((side) => `${COLOURS[side]} has a healer for its injured.`),
    ...(tallies.length > 0 ? ["Put out of action", ...tallies] : []),
  ];
}
