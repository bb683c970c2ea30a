// A change that should not alter play leaves these alone. One that does updates them, and comes with a match against the version before.
import { expect, it } from "vitest";
import { workspace } from "./cli/support.ts";

it.each([
  ["ravenfeast", "scripted", "548e0144597314f5"],
  ["feudal", "scripted", "ad780c2927198e6e"],
  ["ravenfeast", "mcts:turn-sims=48", "c7aae5faf42ea009"],
  ["feudal", "mcts:turn-sims=24", "eb5487c0c5c97883"],
])("%s is played by %s as it was", async (ruleset, agent, signature) => {
  const warbands = ruleset === "feudal" ? "french-retinue english-archers" : "war-host troll-kin";
  const command = agent === "scripted" ? "tournament" : "match";
  const line = `${command} --warbands ${warbands} --agents ${agent} --games 2 --workers 1`;
  expect(await workspace().json(line)).toMatchObject({ signature });
});
