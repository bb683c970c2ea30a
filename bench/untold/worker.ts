import type { AgentMaker } from "../../src/agents/agent.ts";
import { ravenfeast } from "../../src/games/ravenfeast/engine.ts";
import type { RavenfeastData, Stats } from "../../src/games/ravenfeast/rules/data.ts";
import type { State } from "../../src/games/ravenfeast/rules/state.ts";
import { playGame } from "../../src/play/driver.ts";
import { type Job, labelsOf } from "../../src/play/job.ts";
import { meterFor, THROWS } from "../../src/play/luck.ts";
import type { Setup } from "../../src/rules/ruleset.ts";
import { resultFor } from "../../src/state/outcome.ts";
import type { Side } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";

export interface UntoldJob {
  readonly job: Job;
  readonly told: Side;
}

/** It imagines a game in which house traits do nothing, and neither leaders nor leaving score. */
function untold(maker: AgentMaker, { scenario, warbands, data }: Setup<Stats, RavenfeastData>): AgentMaker {
  const traits = Object.fromEntries(Object.entries(data.traits).map(([id, trait]) => [id, { ...trait, effects: [] }]));
  const scoring = scenario.scoring.filter((term) => term.for !== "leader" && term.for !== "leaving");
  const game = ravenfeast.prepare({ scenario: { ...scenario, scoring }, warbands, data: { ...data, traits } });
  return (context) => {
    const agent = maker({ ...context, game });
    return {
      async decide(view) {
        const figures = (view as State).figures.map((figure) => ({
          ...figure,
          profile: game.battle.profiles[figure.id],
        }));
        const action = await agent.decide({ ...view, figures });
        return context.game.check(view, action) ? context.game.defaultAction(view) : action;
      },
    };
  };
}

/** The adjusted score of the side that was told. */
export default async function playUntold({ job, told }: UntoldJob): Promise<number> {
  const setup = job.setup as Setup<Stats, RavenfeastData>;
  const { game, tactics, players } = await prepareJob(job, (maker, side) =>
    side === told ? maker : untold(maker, setup),
  );
  const meter = meterFor(game, tactics, labelsOf(job), THROWS.careful, job.seed);
  const { state } = await playGame(game, players, {
    onStep: (before, action, after) => meter.step(before, action, after),
  });
  const first = resultFor(0, game.outcome(state)) - meter.total;
  return told === 0 ? first : 1 - first;
}
