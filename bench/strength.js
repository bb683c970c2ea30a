// Measures one agent against others in the scenarios of a ruleset, each shipped warband against a copy of itself.
//   node bench/strength.js [--games N]                            each seat of each scenario: N games a warband
//   node bench/strength.js --total N [--sprt E0,E1] [--actions]   N games an opponent, spread over them all
// Both take [--ruleset R] [--agent A] [--against B]... [--scenarios S,T] [--held-out] [--off OPTION,OPTION] [--seed N]
// and [--workers N]. A negative bound needs an equals sign: --sprt=-20,0.
import { parseArgs } from "node:util";
import { InputError } from "../dist/index.js";
import { agentsIn, COMMON_FLAGS, runScript } from "./common/flags.js";
import { printBySeat } from "./strength/by-seat.js";
import { printOverall } from "./strength/overall.js";

await runScript(() => {
  const { values: flags } = parseArgs({
    options: {
      ...COMMON_FLAGS,
      ruleset: { type: "string", default: "ravenfeast" },
      agent: { type: "string", default: "scripted" },
      against: { type: "string", multiple: true },
      off: { type: "string" },
      games: { type: "string", default: "100" },
      total: { type: "string" },
      sprt: { type: "string" },
      actions: { type: "boolean" },
    },
  });
  if (flags.total !== undefined) return printOverall(flags, agentsIn(flags.against ?? ["scripted"]));
  if (flags.sprt !== undefined || flags.actions) {
    throw new InputError([{ message: "--sprt and --actions need --total", fix: "add --total N, the most games" }]);
  }
  return printBySeat(flags, agentsIn(flags.against ?? ["idle", "random", "scripted"]));
});
