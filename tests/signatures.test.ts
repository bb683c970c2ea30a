// A change that should not alter play leaves these alone. One that does updates them, and comes with a match against the version before.
import { expect, it } from "vitest";
import { workspace } from "./cli/support.ts";

it.each([
  ["ravenfeast", "scripted", "aed69f54336aafeb"],
  ["feudal", "scripted", "bc6bf7958d909daa"],
  ["ravenfeast", "mcts:turn-sims=48", "607fea66f42652ae"],
  ["feudal", "mcts:turn-sims=24", "707006e77443aec0"],
])("%s is played by %s as it was", async (ruleset, agent, signature) => {
  const warbands = ruleset === "feudal" ? "french-retinue english-archers" : "war-host troll-kin";
  const command = agent === "scripted" ? "tournament" : "match";
  const line = `${command} --warbands ${warbands} --agents ${agent} --games 2 --workers 1`;
  expect(await workspace().json(line)).toMatchObject({ signature });
});
