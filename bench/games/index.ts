import { InputError } from "../../src/parsing/problem.ts";
import type { BenchGame } from "./bench-game.ts";
import { feudal } from "./feudal.ts";
import { ravenfeast } from "./ravenfeast.ts";

const BENCH_GAMES: Readonly<Record<string, BenchGame>> = { ravenfeast, feudal };

export function benchGameOf(ruleset: string): BenchGame {
  if (Object.hasOwn(BENCH_GAMES, ruleset)) return BENCH_GAMES[ruleset];
  throw new InputError([{ message: `the benchmarks do not know ${ruleset}`, fix: "add it to bench/games" }]);
}
