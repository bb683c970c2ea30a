// A campaign's next game, once it has been begun on the board.

import { makerFor } from "../../../agents/catalogue.ts";
import type { AgentSpec } from "../../../agents/spec.ts";
import { type GameRecord, hasCurrentRules, parseRecord } from "../../../formats/record.ts";
import { makeSetup, parseSetup } from "../../../formats/setup.ts";
import { agreeingSteps, auditRecord } from "../../../play/audit.ts";
import { differenceBetween } from "../../../play/difference.ts";
import { playGame, seededPlayers } from "../../../play/driver.ts";
import type { Outcome } from "../../../state/outcome.ts";
import { deriveSeed } from "../../../state/random.ts";
import { moduleOf, rulesetOf } from "../../index.ts";
import type { Campaign } from "./campaign.ts";
import { nextFixture, setupOf } from "./fixtures.ts";

export const BATTLE = "The campaign's battle";

export function battleOf({ battle }: Campaign): GameRecord | undefined {
  return battle === undefined ? undefined : parseRecord({ name: BATTLE, content: battle });
}

/** Whether a game has the seed, the scenario and the rosters of the campaign's next. */
export function isNextGame(campaign: Campaign, record: GameRecord): boolean {
  if (campaign.pending || record.seed !== nextFixture(campaign).seed) return false;
  // Rule data is left out, since a later version may fill in what an earlier one did not write.
  const played = { ...parseSetup(record.setup, BATTLE), data: campaign.data };
  return played.scenario.ruleset === "feudal" && !differenceBetween(makeSetup(played), makeSetup(setupOf(campaign)));
}

/** How a battle ended, or how it ends when bots play both sides from where it stands. */
export async function playToEnd(battle: GameRecord, agent: AgentSpec, now: () => number): Promise<Outcome> {
  if (hasCurrentRules(battle)) auditRecord(battle, BATTLE, { mayBeUnfinished: true });
  if (battle.outcome) return battle.outcome;
  const game = rulesetOf(battle.ruleset).prepare(parseSetup(battle.setup, BATTLE));
  let from = game.start();
  // One that was begun under other rules goes on from the last step that today's agree with.
  for (const step of battle.steps.slice(0, agreeingSteps(battle, BATTLE, game))) {
    if ("nudge" in step) from = game.nudge(from, step.nudge);
    else from = "dice" in step ? game.roll(from, step.dice) : game.apply(from, step.action);
  }
  const maker = makerFor(moduleOf("feudal"), agent);
  const players = seededPlayers(game, [maker, maker], deriveSeed(battle.seed, "from", battle.steps.length), now);
  return game.outcome((await playGame(game, players, { from })).state);
}
