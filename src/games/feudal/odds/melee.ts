import type Fraction from "fraction.js";
import { type Both, enemyOf, forBoth, type Side } from "../../../state/side.ts";
import { certain, type Distribution, flatMapped, memoize } from "../../common/distribution.ts";
import type { Odds } from "../../common/duel.ts";
import { ALWAYS, NEVER, sum } from "../../common/fraction.ts";
import type { FeudalData } from "../rules/data.ts";
import { drawWinner, HITS_WHEN_BLOCKED, netHits, strengthOf, throwsRiders } from "../rules/fight-roll.ts";
import type { Arm } from "../rules/profile.ts";
import type { Fighter } from "./fighter.ts";
import { confirmed, type Hand, type Score, spendingsOf, throwsOf } from "./hand.ts";
import {
  type Attack,
  concussion,
  hitOnModel,
  type KillChance,
  pluckTest,
  remainingAtStart,
  SURVIVES,
  thrown,
} from "./harm.ts";

/** Each side's chance to win the fight, and to kill the other. */
interface FightOdds {
  readonly wins: Both<Fraction>;
  readonly kills: Both<Fraction>;
}

function expected<Value>(distribution: Distribution<Value>, oddsOf: (value: Value) => FightOdds): FightOdds {
  const ways = distribution.map(({ value, chance }) => ({ ...oddsOf(value), chance }));
  if (ways.length === 1) return ways[0];
  const mean = (part: keyof FightOdds): Both<Fraction> =>
    forBoth((side) => sum(ways.map((way) => way.chance.mul(way[part][side]))));
  return { wins: mean("wins"), kills: mean("kills") };
}

/** A side wants most to kill and not die, and then to win and not lose. Of equals it takes the first. */
function best<Choice extends FightOdds>(side: Side, choices: readonly Choice[]): Choice {
  const lead = (both: Both<Fraction>): Fraction => both[side].sub(both[enemyOf(side)]);
  return choices.reduce((kept, next) =>
    (lead(next.kills).compare(lead(kept.kills)) || lead(next.wins).compare(lead(kept.wins))) > 0 ? next : kept,
  );
}

/** A has the Drop, so it makes each choice first: its weapon, and then its Power. */
export function meleeOdds(fighters: Both<Fighter>, data: FeudalData): Odds {
  const [a, b] = fighters.map(({ profile }) => profile.arms);
  const replyTo = (own: Arm): FightOdds & { weapons: string[] } =>
    best(
      1,
      b.map((other) => ({ ...round(fighters, [own, other], data), weapons: [own.name, other.name] })),
    );
  const { wins, kills, weapons } = best(0, a.map(replyTo));
  const draw = ALWAYS.sub(sum(wins));
  return { chances: { win: wins[0], draw, loss: wins[1], kills: kills[0], dies: kills[1] }, weapons };
}

function round(fighters: Both<Fighter>, arms: Both<Arm>, data: FeudalData): FightOdds {
  const verdict = verdictFor(fighters, arms, data);
  const [ownThrows, enemyThrows] = forBoth((side) => throwsOf(fighters[side], arms[side]));
  const spend = (side: Side, hand: Hand, then: (score: Score) => FightOdds): FightOdds =>
    best(
      side,
      spendingsOf(hand, fighters[side].power).map((score) =>
        expected(confirmed(score, fighters[side], arms[side]), then),
      ),
    );
  const reply = memoize((own: Score, hand: Hand) => spend(1, hand, (other) => verdict(own, other)));
  const ownHands = flatMapped(ownThrows, (hands) => hands);
  // A spends its Power before B's re-rolls and extra dice. With none to spend, what it has seen does not matter.
  const seen = fighters[0].power > 0 ? enemyThrows : certain(flatMapped(enemyThrows, (hands) => hands));
  return expected(seen, (enemyHands) => {
    const answered = memoize((own: Score) => expected(enemyHands, (hand) => reply(own, hand)));
    return expected(ownHands, (hand) => spend(0, hand, answered));
  });
}

function verdictFor(fighters: Both<Fighter>, arms: Both<Arm>, data: FeudalData): (a: Score, b: Score) => FightOdds {
  const attacks = forBoth((side): Attack => ({ data, striker: fighters[side], victim: fighters[enemyOf(side)] }));
  const blows = memoize((side: Side, hits: number) => blowsOf(attacks[side], arms[side], hits));
  const onDraw = drawWinner([fighters[0].profile], [fighters[1].profile]);
  return (a, b) => {
    const balance = netHits(a.attacks, a.parries, b.attacks, b.parries);
    const lead = balance || onDraw;
    const won = [lead > 0, lead < 0];
    const power = [a.power, b.power];
    const kills = (side: Side): Fraction =>
      blows(side, Math.abs(balance))(remainingAtStart(attacks[side], power[side], power[enemyOf(side)]));
    return {
      wins: forBoth((side) => (won[side] ? ALWAYS : NEVER)),
      kills: forBoth((side) => (won[side] ? kills(side) : NEVER)),
    };
  };
}

/** The winner's Hits, all on the loser and none on his mount, and then any test to keep his seat. */
function blowsOf(attack: Attack, arm: Arm, hits: number): KillChance {
  const { striker, victim } = attack;
  const hit = { source: "fight", strength: strengthOf(arm, striker.charge), arm } as const;
  const last = throwsRiders(arm, striker.charge) ? thrown(attack, SURVIVES) : SURVIVES;
  let [wounding, harmless] = [last, last];
  for (let left = hits * (victim.blocked ? HITS_WHEN_BLOCKED : 1); left > 0; left--)
    [wounding, harmless] = [hitOnModel(attack, hit, wounding), concussion(hit, harmless)];
  return victim.profile.effects.pluckToWound ? pluckTest(attack, wounding, harmless) : wounding;
}
