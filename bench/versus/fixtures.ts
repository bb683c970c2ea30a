import { readInputs } from "../../src/files/input/inputs.ts";
import { findSource } from "../../src/files/shipped.ts";
import { checkSetup } from "../../src/formats/setup.ts";
import { InputError } from "../../src/parsing/problem.ts";
import { decode, type Source } from "../../src/parsing/source.ts";
import { requiredSeat } from "../../src/play/schedule.ts";
import { deriveSeed } from "../../src/state/random.ts";
import { type Both, forBoth, SIDES, type Side } from "../../src/state/side.ts";
import { namesOf } from "../common/plans.ts";
import type { SeededSetup } from "./child.ts";

export interface FixtureFlags {
  readonly ruleset?: string;
  readonly scenario?: string;
  readonly heldOut?: boolean;
  readonly warbands?: readonly string[];
}

export interface Fixtures {
  readonly ruleset: string;
  /** What a report calls the scenarios, and each side's warbands. */
  readonly scenario: string;
  readonly warbands: Both<string>;
  /** How many games it takes to play each scenario with each warband, in both seats. */
  readonly cycle: number;
  /** A game of the endless schedule, and the seat that the first side has in it. */
  gameOf(seed: number, game: number): SeededSetup & { readonly seat: Side };
}

const inSeats = <T>([own, other]: Both<T>, seat: Side): Both<T> => (seat === 0 ? [own, other] : [other, own]);

/** By default, every shipped scenario with every shipped warband against itself. */
export function fixturesOf({ ruleset, scenario, heldOut, warbands: named = [] }: FixtureFlags): Fixtures {
  if (named.length > 2) throw new InputError([{ message: "there are two sides", fix: "name one or two warbands" }]);
  const usual = (kind: "scenario" | "warband", id: string): string[] =>
    namesOf({ ruleset: id, heldOut: heldOut && "too" }, kind);
  const inputs = readInputs({ ruleset, scenarios: scenario === undefined ? [] : [scenario], warbands: named }, usual);
  const sourcesOf = (kind: "scenario" | "warband", names: readonly string[]): Source[] =>
    (names.length > 0 ? names : usual(kind, inputs.ruleset.id)).map((name) => {
      const source = findSource(name, kind);
      return { name: source.name, content: decode(source) };
    });
  const [tables, lists] = [
    sourcesOf("scenario", scenario === undefined ? [] : [scenario]),
    sourcesOf("warband", named),
  ];
  const pairings: Both<number>[] = named.length === 2 ? [[0, 1]] : lists.map((_, index) => [index, index]);
  // The warbands shift by one with each scenario, so that a short run has seen some of everything.
  const pairs = pairings.flatMap((_, round) =>
    inputs.scenarios.map((table, index) => {
      const pairing = pairings[(round + index) % pairings.length];
      const both = forBoth((side) => inputs.warbands[pairing[side]]);
      return SIDES.map((leg) => {
        const seat = requiredSeat(table, both[0].list, both[1].list) ?? leg;
        checkSetup({ scenario: table, warbands: inSeats(both, seat), data: inputs.data });
        const warbands = inSeats(
          forBoth((side) => lists[pairing[side]]),
          seat,
        );
        return { seat, files: { scenario: tables[index], warbands } };
      });
    }),
  );
  const games = pairs.flat();
  const which = heldOut ? "shipped and held-out" : "shipped";
  return {
    ruleset: inputs.ruleset.id,
    scenario: scenario === undefined ? `All ${which} scenarios` : inputs.scenarios[0].name,
    warbands: forBoth((side) =>
      named.length === 0 ? `all ${which}, mirrored` : inputs.warbands[pairings[0][side]].name,
    ),
    cycle: games.length,
    gameOf: (seed, game) => ({ ...games[game % games.length], seed: deriveSeed(seed, "versus", game) }),
  };
}
