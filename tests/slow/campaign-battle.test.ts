import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { makerFor } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { makeRecord } from "../../src/formats/record.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import type { Campaign } from "../../src/games/feudal/campaign/campaign.ts";
import { makeCampaign, parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { withReport } from "../../src/games/feudal/campaign/progress.ts";
import { playNext } from "../../src/games/feudal/campaign/simulation.ts";
import { historyFor } from "../../src/games/feudal/campaign/view.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import { seededRandom } from "../../src/state/random.ts";
import { founded, randomReport } from "../campaign/support.ts";
import { workspace } from "../cli/support.ts";

const band = (serfs: number) =>
  parseWarband({
    name: "band.yaml",
    content: `ruleset: feudal\nlist: french\nfigures: [{ troop: lord, gear: [sword] }, { troop: serf, count: ${serfs}, gear: [axe] }]`,
  });
const START = founded([band(3), band(3)]);
const SCRIPT = parseAgent("scripted", "feudal");
const reread = (campaign: Campaign) => parseCampaign({ name: "war.json", content: makeCampaign(campaign) });
const noGames = () => {
  throw new Error("the game was begun again");
};

/** The first game, played with dice of its own until `stop`. */
async function fought(seed: number, stop = (_: { figures: readonly { presence: string }[] }) => false) {
  const history = historyFor(START);
  const players = seededPlayers(
    history.game,
    [makerFor(moduleOf("feudal"), SCRIPT), makerFor(moduleOf("feudal"), SCRIPT)],
    seed,
    () => 0,
  );
  await playGame(history.game, players, {
    observer: { input: (input) => history.play(input), event() {} },
    until: stop,
  });
  return { history, campaign: reread({ ...START, battle: makeRecord(history.record) }) };
}

it("a finished battle's result stands, whoever settles it", async () => {
  const winners = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const { history, campaign } = await fought(seed);
    const winner = history.record.outcome?.winner;
    winners.add(winner);
    const entered = { ...randomReport(START, seededRandom(seed)), winner: winner === 0 ? 1 : 0 } as const;
    for (const next of [
      await playNext(campaign, SCRIPT, { playGames: noGames, now: () => 0 }, true),
      withReport(campaign, entered, true),
    ]) {
      expect(next).toMatchObject({ history: [{ winner }] });
      expect(next).not.toHaveProperty("battle");
    }
  }
  expect(winners.size).toBeGreaterThan(1);
});

it("bots play on from an unfinished battle, whose fallen stay fallen", async () => {
  for (let seed = 0; seed < 4; seed++) {
    const { history, campaign } = await fought(
      seed,
      ({ figures }) => figures.slice(0, 8).filter(({ presence }) => presence === "dead").length === 2,
    );
    expect(history.record.outcome).toBeUndefined();
    const next = (await playNext(campaign, SCRIPT, { playGames: noGames, now: () => 0 }, false)) as Campaign;
    const fates = next.pending?.report.sides.flatMap(({ models }) => models.map(({ fate }) => fate));
    const dead = history.state.figures.slice(0, 8).filter(({ presence }) => presence === "dead");
    expect(dead.map(({ id }) => fates?.[id])).toEqual(["out", "out"]);
  }
});

it("campaign advance takes the result of a battle in the file", async () => {
  const space = workspace();
  const games = await Promise.all([0, 1, 2, 3, 4, 5].map((seed) => fought(seed)));
  for (const winner of [0, 1]) {
    const { campaign } = games.find(({ history }) => history.record.outcome?.winner === winner) ?? games[0];
    writeFileSync(space.path("war.json"), makeCampaign(campaign));
    expect(await space.json("campaign advance war.json")).toMatchObject({ played: [{ winner }] });
  }
});

it("a battle of the same seed and names, but of another roster, is not the campaign's", async () => {
  const { campaign } = await fought(0, () => true);
  const [ours, theirs] = campaign.companies;
  const members = ours.members.with(1, { ...ours.members[1], stats: { ...ours.members[1].stats, gear: [] } });
  expect(() => reread({ ...campaign, companies: [{ ...ours, members }, theirs] })).toThrow("not its next game");
});

it("a campaign of version 1 opens whole", () => {
  const content = readFileSync(new URL("../released/files/campaign.json", import.meta.url), "utf8");
  const written = JSON.parse(makeCampaign(parseCampaign({ name: "war.json", content })));
  expect(written).toMatchObject({ ...JSON.parse(content), version: 2 });
});
