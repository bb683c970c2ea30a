import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const CHEAP = "ruleset: ravenfeast\ntroops: { hirdman: { cost: 8 } }\n";
const QUICKLY = "--agent scripted --scenarios open-field --workers 1";

it("balance finds a halved price, and nothing between equal files", async () => {
  const space = workspace({
    "cheap.yaml": CHEAP,
    "same.yaml": "ruleset: ravenfeast\ntroops: { bondi: { armour: 2 } }\n",
  });
  const [cheap, same] = await Promise.all([
    space.json(`balance shipped cheap.yaml ${QUICKLY} --warbands spear-wall wolf-pack --games 300`),
    space.json(`balance shipped same.yaml ${QUICKLY} --games 60`),
  ]);
  expect(cheap.changes.find(({ what }) => what === "Warbands with hirdman (17 to 8)")).toMatchObject({
    isClear: true,
    low: expect.toSatisfy((low) => low > 0),
  });
  expect(same.changes.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["Length", "Levy", "Seat advantage: south in Open field"]),
  );
  expect(same.changes.filter(({ value, low, high }) => value !== 0 || low !== 0 || high !== 0)).toEqual([]);
});

it("balance --prices raises a price that is far too low, in a file that can be played by", async () => {
  const space = workspace({ "cheap.yaml": CHEAP });
  const { prices } = await space.json(`balance --prices --rules cheap.yaml ${QUICKLY} --games 700`);
  const { was, price } = prices.find(({ item }) => item === "hirdman");
  expect([was, price > 11]).toEqual([8, true]);
  expect(readFileSync(space.path("prices.yaml"), "utf8")).toContain(`cost: ${price}`);
  expect((await space.run("check prices.yaml")).code).toBe(0);
});

it.each(["ravenfeast", "feudal"])(
  "in %s a seat has its own points and reserves, bots run for the edge, and the record replays",
  async (ruleset) => {
    const space = workspace({
      "run.yaml": `ruleset: ${ruleset}
table: 36x24
seats: [{ role: runners, edge: south, points: 200, rest-arrive: 2, wins-at: 6 }, { role: guards, zone: { rectangle: [0, 18, 10, 6] } }]
last-turn: { from: 8 }
scoring: [{ for: leaving, role: runners, points: 2 }]
winner-at-limit: guards`,
    });
    const { stdout, stderr } = await space.run(
      "match --scenario run.yaml --seat runners --agents policy idle --games 2 --no-luck --workers 1 --record games",
    );
    expect(stderr).toMatch(/as "runners" in run, .* is refitted to/);
    expect(stdout).toContain("100.0%");
    const story = (
      await space.run(`replay games/${readdirSync(space.path("games")).find((name) => name.startsWith("game-"))}`)
    ).stdout;
    expect(story).toMatch(/brings on more.*scores \d for figures that got away.*by reaching its goal/s);
  },
);
