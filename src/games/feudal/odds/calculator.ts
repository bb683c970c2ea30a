import { enemyOf, forBoth, SIDES, type Side } from "../../../state/side.ts";
import { type Circumstance, letterOf, type OddsCalculator } from "../../common/duel.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import { attackDiceOf } from "../rules/fight-roll.ts";
import { displayName } from "../rules/muster.ts";
import { type FeudalDuel, fighterOf } from "./fighter.ts";
import { meleeOdds } from "./melee.ts";
import { shotOdds } from "./shot.ts";

/** One more than any stock model can have. The cases multiply with each die. */
const MAX_ATTACK_DICE = 8;

export const feudalOdds: OddsCalculator<Stats, FeudalData> = {
  inMelee: [
    "higher",
    "charge",
    "full-charge",
    "mounted",
    "supported",
    "joining",
    "starting",
    "blocked",
    "banner",
    "power",
    "faith",
  ],
  inShooting: [
    ["mounted", "power"],
    ["mounted", "power", "faith"],
  ],
  faults: (duel) => [
    ...SIDES.flatMap((side) => faultsOf(duel, side)),
    ...(!duel.shooting && duel.cover.length > 0 ? ["cover makes no difference in a fight; add --shoot"] : []),
  ],
  odds(duel) {
    const [striker, victim] = forBoth((side) => fighterOf(duel, side));
    const { data, cover } = duel;
    const { chances, weapons } = duel.shooting
      ? shotOdds({ data, striker, victim }, cover)
      : meleeOdds([striker, victim], data);
    return { chances, weapons: weapons?.map(displayName) };
  },
};

function faultsOf(duel: FeudalDuel, side: Side): string[] {
  const { profile, mount, charge, advantages } = fighterOf(duel, side);
  const attackDice = Math.max(...profile.arms.map((arm) => attackDiceOf(profile, arm, advantages)));
  const { stats, circumstances } = duel.figures[side];
  const has = (circumstance: Circumstance): boolean => circumstances.includes(circumstance);
  const heavy = stats.gear.includes("heavy-armour");
  const shoots = duel.shooting && side === 0;
  const faults: [boolean, string][] = [
    [heavy && stats.gear.includes("light-armour"), "has two suits of armour; keep one"],
    [shoots && profile.missiles.length === 0, "has nothing to shoot with; add a weapon, like +bow"],
    [shoots && heavy, "cannot shoot in heavy armour"],
    [(has("mounted") || charge > 0) && !mount, "has no mount; add +horse"],
    [charge > 0 && !profile.arms.some(({ effects }) => effects.charges), "cannot charge without a lance; add +lance"],
    [
      has("full-charge") && fighterOf(duel, enemyOf(side)).charge > 0,
      "has only +1 Strength in a counter-charge; use --counter-charge",
    ],
    [has("joining") && has("starting"), "cannot both start a fight and join it"],
    [
      !duel.shooting && attackDice > MAX_ATTACK_DICE,
      `has ${attackDice} attack dice; odds are worked out for up to ${MAX_ATTACK_DICE}`,
    ],
  ];
  return faults.flatMap(([found, cause]) => (found ? `${letterOf(side)} ${cause}` : []));
}
