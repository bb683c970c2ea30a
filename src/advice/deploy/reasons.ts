import { mean, sampleVariance } from "simple-statistics";
import { rankedBy } from "../../arrays/ranking.ts";
import { rulesetOf } from "../../games/index.ts";
import type { Game } from "../../rules/ruleset.ts";
import { enemyOf, type Side } from "../../state/side.ts";
import { capitalised, spelledOut } from "../../text/words.ts";
import type { PlayedGame } from "../arena.ts";

/** Something that can be counted in a game, and that a side would rather have more of, or less. */
interface Measure {
  readonly isGood: boolean;
  of(game: PlayedGame): number;
  /** A sentence on its mean, and the default deployment's. */
  say(value: number, usual: number): string;
}

/** About twenty measures are compared, so a difference needs this many standard errors to be reported. */
const SIGNIFICANT_Z = 2.5;
const MOST_REASONS = 2;

const tenths = (value: number): string => value.toFixed(1);
const whole = (value: number): string => value.toFixed(0);
const share = (value: number): string => `${Math.round(100 * value)}%`;

function measuresFor({ roster, setup }: Game, side: Side): { overall: Measure[]; byTroop: Measure[] } {
  const { currency } = rulesetOf(setup.scenario.ruleset).muster;

  const comparing =
    (words: (value: string) => string, show: (value: number) => string): Measure["say"] =>
    (value, usual) =>
      `${words(show(value))}, against ${show(usual)} from the default.`;
  // Losses are bad for the side that has them, and objectives are good.
  const measure = (player: Side, term: "losses" | "objectives", words: (value: string) => string): Measure => ({
    isGood: (player === side) === (term === "objectives"),
    of: ({ outcome }) => outcome.terms[player][term],
    say: comparing(words, term === "losses" ? whole : tenths),
  });
  const overall = [
    measure(side, "losses", (n) => `You lose ${n} ${currency} of figures a game`),
    measure(enemyOf(side), "losses", (n) => `The enemy loses ${n} ${currency} of figures a game`),
    measure(side, "objectives", (n) => `You score ${n} a game from objectives`),
    measure(enemyOf(side), "objectives", (n) => `The enemy scores ${n} a game from objectives`),
  ];
  const own = roster.filter((entry) => entry.side === side && entry.extra === undefined);
  const byTroop = [...new Set(own.map(({ troop }) => troop))].flatMap((troop): Measure[] => {
    const members = own.filter((entry) => entry.troop === troop);
    const isMember = (id: number | null): boolean => id !== null && members.includes(roster[id]);
    const [isAlone, kind] = [members.length === 1, `your ${members.length} ${spelledOut(troop)} figures`];
    const who = isAlone ? members[0].name : capitalised(kind);
    return [
      {
        isGood: true,
        of: ({ fallen }) => fallen.filter(([victim, by]) => isMember(by) && roster[victim].side !== side).length,
        say: comparing((n) => `${who} ${isAlone ? "kills" : "kill"} ${n} a game`, tenths),
      },
      {
        isGood: false,
        of: ({ fallen }) => fallen.filter(([victim]) => isMember(victim)).length / members.length,
        say: comparing((n) => (isAlone ? `${who} falls in ${n} of games` : `${n} of ${kind} fall`), share),
      },
    ];
  });
  return { overall, byTroop };
}

/** What went most clearly better in a deployment's games than in the default's: once overall, and for a troop or two. */
export function reasonFor(game: Game, side: Side, games: readonly PlayedGame[], usual: readonly PlayedGame[]): string {
  const significant = (measures: readonly Measure[]): string[] => {
    const found = measures.map((measure) => {
      const [now, before] = [games, usual].map((some) => some.map(measure.of));
      const error = Math.sqrt(sampleVariance(now) / now.length + sampleVariance(before) / before.length);
      const gain = (mean(now) - mean(before)) * (measure.isGood ? 1 : -1);
      return { errors: gain / error || 0, words: measure.say(mean(now), mean(before)) };
    });
    return rankedBy(found, ({ errors }) => errors).flatMap(({ errors, words }) =>
      errors >= SIGNIFICANT_Z ? words : [],
    );
  };
  const { overall, byTroop } = measuresFor(game, side);
  const isEnough = games.length > 1 && usual.length > 1;
  const reasons = isEnough ? [...significant(overall).slice(0, 1), ...significant(byTroop).slice(0, MOST_REASONS)] : [];
  return reasons.join(" ") || "Its losses, kills and objectives were no better than the default's, beyond chance.";
}
