// Measures how long an agent takes over a whole turn, explanations included, as the board asks for them.
//   node bench/turn-time.js [--agent A] [--ruleset R] [--scenarios S,T] [--seed N]
import { parseArgs } from "node:util";
import { makerFor } from "../dist/agents/catalogue.js";
import { playGame, seededPlayers } from "../dist/play/driver.js";
import { jobOf, slotOf } from "../dist/play/schedule.js";
import { rulesetOf } from "../dist/rules/rulesets.js";
import { COMMON_FLAGS, runScript } from "./common/flags.js";
import { scenariosOf, spreadPlan } from "./common/spread.js";

/** Adds the seconds that an agent takes to those of the turn. */
function clocked(maker, turns) {
  return (context) => {
    const agent = maker(context);
    return {
      decide(view) {
        const start = performance.now();
        const action = agent.decide(view);
        agent.explain?.();
        turns[view.turn] = (turns[view.turn] ?? 0) + (performance.now() - start) / 1000;
        return action;
      },
    };
  };
}

await runScript(async () => {
  const { values: flags } = parseArgs({
    options: {
      ...COMMON_FLAGS,
      ruleset: { type: "string", default: "ravenfeast" },
      agent: { type: "string", default: "hard" },
    },
  });
  const { scenarios } = scenariosOf(flags);
  const plan = spreadPlan(flags, scenarios, [flags.agent, "scripted"]);
  const seconds = [];
  for (let number = 0; number < 2 * scenarios.length; number += 2) {
    const { setup, agents, seed } = jobOf(plan, number, false);
    const game = rulesetOf(flags.ruleset).prepare(setup);
    const turns = [];
    const makers = agents.map((agent, side) =>
      side === slotOf(plan, number).seat ? clocked(makerFor(agent), turns) : makerFor(agent),
    );
    await playGame(
      game,
      seededPlayers(game, makers, seed, () => performance.now()),
    );
    seconds.push(...turns.flat());
  }
  const mean = seconds.reduce((sum, time) => sum + time) / seconds.length;
  console.log(
    `${seconds.length} turns of ${flags.agent}: ${mean.toFixed(1)} s on average, and ${Math.max(...seconds).toFixed(1)} s at most.`,
  );
});
