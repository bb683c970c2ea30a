import { mean } from "simple-statistics";
import type { AgentMaker } from "../src/agents/agent.ts";
import { playGame } from "../src/play/driver.ts";
import { jobOf, scheduledGame } from "../src/play/schedule.ts";
import { type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { prepareJob } from "./common/jobs.ts";
import { mirrorPlan } from "./common/plans.ts";

const DESCRIPTION = "how long an agent takes over a whole turn, with the explanations that the board asks for";
const command = gamesCommand("turn-time", DESCRIPTION).option("--agent <agent>", "whom to time", "hard");

await runCommand(command, async (flags: GamesFlags & { readonly agent: string }) => {
  const plan = mirrorPlan(flags, [flags.agent, "scripted"]);
  const seconds: number[] = [];
  for (let pair = 0; pair < plan.scenarios.length; pair++) {
    const { seat } = scheduledGame(plan, 2 * pair);
    const byTurn = new Map<number, number>();
    const { game, players } = await prepareJob(jobOf(plan, 2 * pair, false), (maker, side) =>
      side === seat ? withTimer(maker, byTurn) : maker,
    );
    await playGame(game, players);
    seconds.push(...byTurn.values());
  }
  const [average, most] = [mean(seconds), Math.max(...seconds)].map((time) => time.toFixed(1));
  console.log(`${seconds.length} turns of ${flags.agent}: ${average} s on average, and ${most} s at most.`);
});

/** The same agent, which adds the seconds that it takes to those of the turn. */
function withTimer(maker: AgentMaker, byTurn: Map<number, number>): AgentMaker {
  return (context) => {
    const agent = maker(context);
    return {
      decide(view) {
        const start = performance.now();
        const action = agent.decide(view);
        agent.explain?.();
        byTurn.set(view.turn, (byTurn.get(view.turn) ?? 0) + (performance.now() - start) / 1000);
        return action;
      },
    };
  };
}
