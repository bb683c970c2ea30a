import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const PAIR = "--scenario the-raid --warband a.yaml --against b.yaml --agent scripted --pin pin.yaml";
const PIN = { "pin.yaml": "ruleset: ravenfeast\nplacements: [{ figure: Jarl, at: [18, 2] }]" };

it("deploy does not depend on the workers, and match sets up from its files", async () => {
  const space = workspace(PIN);
  const report = await space.json(`deploy ${PAIR} --games 300 --workers 1 --out plans`);
  expect((await space.json(`deploy ${PAIR} --budget 300games --workers 2 --out plans`)).suggestions).toEqual(
    report.suggestions,
  );
  expect(report).toMatchObject({ games: 300, repeatable: true, baseline: { score: expect.any(Number) } });
  const [{ file, map, figures, seat }] = report.suggestions;
  expect([seat, existsSync(space.path(map))]).toEqual(["attacker", true]);

  const match = "match --scenario the-raid --warbands a.yaml b.yaml --games 2";
  await space.json(`${match} --deployment ${file} --record games --out log`);
  const { steps } = JSON.parse(readFileSync(space.path("games/game-00002.json"), "utf8"));
  const { placements } = steps.find(({ side, action }) => side === 0 && action.type === "deploy").action;
  expect(placements.map(({ x, y }) => [x, y])).toEqual(figures.map(({ x, y }) => [x, y]));
  expect((await space.run("replay log/games.jsonl --game 1")).code).toBe(0);
  expect((await space.run(`${match} --deployment plans/deployment-2.yaml --out log`)).stderr).toContain(
    "a deployment has changed",
  );
  const signatureOf = async (flags: string) => (await space.json(`${match} ${flags}`)).signature;
  expect(await signatureOf("--deployment plans/default.yaml")).toBe(await signatureOf("--seat attacker"));
});

it.each(["deploy", "build"])("%s gives its best so far on Ctrl-C", async (command) => {
  const { child, exit } = workspace().start(
    `${command} --ruleset ravenfeast --agent scripted --budget 12s --out found --json`,
  );
  child.stderr?.on("data", (text) => String(text).includes("25%") && child.kill("SIGINT"));
  const { code, stdout } = await exit;
  const report = JSON.parse(stdout);
  expect([code, report.interrupted, (report.baseline ?? report.builds[0]).games > 0]).toEqual([1, true, true]);
});

it("deploy plays policy by default, and writes a page for the club even if it keeps the default", async () => {
  const space = workspace();
  const { agent, sheet, baseline } = await space.json(
    "deploy --warband a.yaml --against b.yaml --games 60 --out plans",
  );
  expect([agent, readFileSync(space.path(sheet), "utf8")]).toEqual(["policy", expect.stringContaining("Bondi 2")]);
  const match = "match --warbands a.yaml b.yaml --agents policy --games 2 --record games";
  await space.json(`${match} --deployment ${baseline.file}`);
  const { sides } = await space.json("review games/game-00001.json --svg review.svg");
  expect(sides.map(({ agent, decisions }) => [agent, decisions > 0])).toEqual(Array(2).fill(["policy", true]));
  expect(readFileSync(space.path("review.svg"), "utf8")).toContain("Red: Alf, played by policy");
});

it("deploy says that a zone is too small", async () => {
  const seats =
    "[{ role: a, edge: south, zone: { around: [5, 5], within: 1 } }, { role: b, edge: north, zone: { edge: own, within: 6 } }]";
  const { code, stderr } = await workspace({ "s.yaml": `ruleset: ravenfeast\nseats: ${seats}` }).run(
    "deploy --scenario s.yaml",
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining("too small")]);
});

it("build writes legal warbands and a report", async () => {
  const space = workspace();
  const { builds, report } = await space.json(
    "build --from a.yaml --points 160 --require thrall:2 --agent scripted --games 300 --out found",
  );
  const { cost, roster } = await space.json(`check ${builds[0].file}`);
  expect([cost, cost <= 160]).toEqual([builds[0].cost, true]);
  expect(roster.filter(({ troop }) => troop === "thrall").length).toBeGreaterThanOrEqual(2);
  expect(readFileSync(space.path(report), "utf8")).toContain("Build 1");
});

it("a campaign comes out the same in one go or game by game, and is never started over", async () => {
  const space = workspace();
  for (const name of ["one", "two"])
    await space.json(`campaign start ${name}.json --name War --mine french-retinue --warbands order-knights`);
  await space.json("campaign advance one.json --games 2");
  for (const _ of [1, 2]) await space.json("campaign advance two.json");
  expect((await space.run("campaign start two.json")).code).toBe(2);
  expect(readFileSync(space.path("one.json"), "utf8")).toBe(readFileSync(space.path("two.json"), "utf8"));
  expect(await space.json("campaign show one.json --roster roster.html")).toMatchObject({
    games: 2,
    next: { game: 3 },
  });
  expect(readFileSync(space.path("roster.html"), "utf8")).toContain("Order knights");
});

it("a campaign refuses a Ravenfeast warband, and blames no flag that was not given", async () => {
  const { code, stderr } = await workspace().run("campaign start war.json --mine levy");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/a campaign is feudal, and .*levy.* is ravenfeast/)]);
});

it("simulated campaigns do not depend on the workers", async () => {
  const space = workspace();
  const simulate = (workers: number) =>
    space.json(`campaign simulate --campaigns 3 --rounds 2 --workers ${workers} --out chart`);
  const report = await simulate(1);
  expect(await simulate(2)).toEqual(report);
  expect([report.games, report.lists.length, existsSync(space.path(report.chart))]).toEqual([12, 4, true]);
});
