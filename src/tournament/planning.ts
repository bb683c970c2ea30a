import { BOT_MEGABYTES, BOT_SECONDS, type BotLimits } from "../files/input/bot.ts";
import { collect, type Inputs, type RulesOptions } from "../files/input/inputs.ts";
import { checkWhole, seedFor, workersFor } from "../files/input/numbers.ts";
import { checkSetup } from "../formats/setup.ts";
import { BOT_MEGABYTES_RANGE, BOT_SECONDS_RANGE } from "../parsing/limits.ts";
import { enteredSetupOf, luckPays, type Plan, scheduledGame } from "../play/schedule.ts";
import { fittedToSeats, seatRefits } from "../refitting/seat-points.ts";
import { type Setup, warbandCost } from "../rules/ruleset.ts";
import { SIDES } from "../state/side.ts";
import type { RunOptions } from "./run.ts";

export interface CommonOptions extends RulesOptions, RunOptions, BotLimits {
  /** How many games each pairing plays in each scenario. An odd number rounds up. */
  readonly games?: number;
  /** Fixes every die and choice. By default 1. */
  readonly seed?: number;
  /** Whether to take the luck of the dice out of the ratings. By default, where that saves time. */
  readonly luck?: boolean;
}

const MAX_GAMES = 100_000_000;

/** Warbands built to one limit seldom cost exactly the same. */
const COST_TOLERANCE = 0.05;

/** Makes a plan of who meets whom, and refuses it if a warband cannot take one of its seats. */
export function completePlan(
  pairings: Pick<Plan, "entrants" | "fixtures" | "seat" | "adaptive">,
  inputs: Inputs,
  options: CommonOptions,
  defaultGames: number,
): { plan: Plan; warnings: string[] } {
  const { games = defaultGames } = options;
  checkWhole("games", games, 1, Math.floor(MAX_GAMES / pairings.fixtures.length));
  const seed = seedFor(options);
  workersFor(options);
  checkWhole("bot-seconds", options.botSeconds ?? BOT_SECONDS, ...BOT_SECONDS_RANGE);
  checkWhole("bot-megabytes", options.botMegabytes ?? BOT_MEGABYTES, ...BOT_MEGABYTES_RANGE);
  const { data, rulesFile, scenarios } = inputs;
  const luck = options.luck ?? luckPays(pairings);
  const plan: Plan = { ...pairings, luck, seed, data, rulesFile, scenarios, pairs: Math.ceil(games / 2) };
  const setups = setupsToCheck(plan);
  collect(setups, (setup) => checkSetup(fittedToSeats(setup)));

  const warnings = [...inputs.warnings, ...unequalPoints(inputs), ...new Set(setups.flatMap(seatRefits))];
  if (games % 2 === 1) warnings.push(`games come in pairs, so ${games} is rounded up to ${games + 1}`);
  if (!inputs.agents.every(({ repeatable }) => repeatable)) {
    warnings.push("an agent is on a time budget, so this run is not repeatable");
  }
  for (const warning of warnings) options.onWarning?.(warning);
  return { plan, warnings };
}

/** A check tries out a deployment, too slow for every pairing. These put each entrant in each of its seats. */
function setupsToCheck(plan: Plan): Setup[] {
  const seen = new Set<string>();
  const setups: Setup[] = [];
  for (let game = 0; game < 2 * plan.fixtures.length; game++) {
    const { scenario, seated } = scheduledGame(plan, game);
    const before = seen.size;
    for (const side of SIDES) seen.add([scenario, side, seated[side]].join());
    if (seen.size > before) setups.push(enteredSetupOf(plan, game));
  }
  return setups;
}

export function unequalPoints({ ruleset: { muster }, warbands, data, scenarios }: Inputs): string[] {
  if (scenarios.every(({ seats }) => seats.some(({ points }) => points !== undefined))) return [];
  const costs = warbands.map((warband) => warbandCost(muster, warband, data));
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  if (least >= most * (1 - COST_TOLERANCE)) return [];
  const priced = (cost: number): string => `${warbands[costs.indexOf(cost)].name} costs ${cost}`;
  return [`unequal ${muster.currency}: ${priced(most)}, and ${priced(least)}`];
}
