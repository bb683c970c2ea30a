import { describe, expect, it } from "vitest";
import { checkDeployment } from "../../src/advice/deploy/checking.ts";
import { deploymentContextOf } from "../../src/advice/deploy/context.ts";
import { Layouts } from "../../src/advice/deploy/layouts.ts";
import { deploymentReportOf } from "../../src/advice/deploy/report.ts";
import { suggestDeployments } from "../../src/advice/deploy/search.ts";
import { deployActionOf, turnedToOwnEdge } from "../../src/agents/deployment-area.ts";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { shippedIds } from "../../src/files/shipped.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { parseDeployment } from "../../src/formats/deployment.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { moduleOf, rulesetOf } from "../../src/games/index.ts";
import { meanPoint } from "../../src/geometry/point.ts";
import type { Job } from "../../src/play/job.ts";
import { pick, seededRandom } from "../../src/state/random.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { SIDES } from "../../src/state/side.ts";
import { typed } from "../formats/typed.ts";
import { arenaOf, realGames, riggedGames } from "./support.ts";

function gameIn(scenario: Scenario, name = moduleOf(scenario.ruleset).defaults.warband) {
  const [ruleset, warband] = [rulesetOf(scenario.ruleset), loadWarband(name)];
  return ruleset.prepare({ scenario, warbands: [warband, warband], data: ruleset.data });
}

const field = gameIn(loadScenario("open-field"));
const occasion = { scenario: field.setup.scenario, warband: field.setup.warbands[0] };
const middleOf = ({ agents }: Job) => meanPoint(agents[0].deployment?.posts ?? [{ x: 18, y: 5 }]);

describe("layouts", () => {
  it.each(shippedIds("scenario"))("in %s every formation, and every change to one, is legal", (id) => {
    const game = gameIn(loadScenario(id));
    const random = seededRandom(1);
    for (const side of SIDES) {
      const context = deploymentContextOf(game, side);
      const layouts = new Layouts(context, context.edges.slice(0, 2), []);
      const all = layouts.starts();
      expect(all.length).toBeGreaterThan(5);
      for (let count = 0; count < 15; count++) all.push(layouts.mutate(pick(random, all), random) ?? all[0]);
      for (const { edge, posts } of all) {
        const staging = context.areaOn(edge);
        expect(game.check(staging.scene.state, deployActionOf(staging, posts))).toBeUndefined();
      }
    }
  });

  it("nobody starts in a pen with no way out", () => {
    const pen = "terrain: [{ kind: wall, height: 4, line: [[12, 0], [12, 8], [24, 8], [24, 0]] }]";
    const context = deploymentContextOf(gameIn(parseScenario(typed(pen))), 0);
    const isInPen = ({ x }: { x: number }) => x > 12 && x < 24;
    expect(context.usual.posts.some(isInPen)).toBe(false);
    const starts = new Layouts(context, context.edges, []).starts();
    expect(starts.length).toBeGreaterThan(3);
    expect(starts.flatMap(({ posts }) => posts.filter(isInPen))).toEqual([]);
  });

  it("a layout lags by how far its fighters stand from the place that scores, each by his cost", () => {
    const context = deploymentContextOf(field, 0);
    const places = field.setup.warbands[0].figures.map(({ troop }) => troop);
    const at = (troop: string, y: number) => ({ figure: places.indexOf(troop), x: 18, y });
    const layout = { edge: "south", posts: [at("jarl", 5), at("bondi", 1), at("archer", 1)] };
    // The ground that scores begins 12" from the edge. A jarl costs 92, and a bondi 12.
    expect(new Layouts(context, context.edges, []).lagOf(layout)).toBeCloseTo((92 * 7 + 12 * 11) / 104);
  });

  it("a deployment goes round the table with its edge", () => {
    const staging = deploymentContextOf(gameIn(loadScenario("the-raid")), 0).areaOn("west");
    const { depth } = staging.scene.battle.scenario.table;
    // 5" from the left and 2" in. With its back to the west, a side's left is the north.
    expect(turnedToOwnEdge(staging, { edge: "south", posts: [{ figure: 0, x: 5, y: 2, facing: 0 }] })).toEqual([
      { figure: 0, x: 2, y: depth - 5, facing: 90 },
    ]);
  });
});

const agent = parseAgent("policy", "ravenfeast");

describe("the search", () => {
  it("finds where the games are won, keeps to its pins and its budget, and offers three that differ", async () => {
    const arena = arenaOf(
      riggedGames((job) => middleOf(job).x / 36),
      4000,
    );
    const pin = { figure: 3, x: 4.1, y: 2.2, facing: 10 };
    const { suggestions, baseline } = await suggestDeployments(
      { game: field, side: 0, seed: 1, agent, pins: { posts: [pin] } },
      arena,
    );
    const middles = suggestions.map(({ layout }) => meanPoint(layout.posts));
    expect(middles[0].x).toBeGreaterThan(27);
    expect(new Set(suggestions.map(({ layout }) => JSON.stringify(layout.posts))).size).toBe(3);
    for (const { layout } of suggestions) expect(layout.posts).toContainEqual(pin);
    expect(suggestions[0].lead.low).toBeGreaterThan(0);
    expect([baseline.low < 0.5 && baseline.high > 0.5, arena.games]).toEqual([true, 4000]);
  });

  it("offers nothing where nothing is better, since it judges on games that it did not search", async () => {
    const offered: number[] = [];
    for (const seed of [1, 2, 3, 4]) {
      const arena = arenaOf(
        riggedGames(() => 0.5),
        1500,
      );
      offered.push((await suggestDeployments({ game: field, side: 0, seed, agent }, arena)).suggestions.length);
    }
    expect(offered).toEqual([0, 0, 0, 0]);
  });

  it("goes by the agent's games where the scripts' would mislead", async () => {
    const chanceOf = (job: Job) =>
      job.agents[0].name === "scripted" ? 1 - middleOf(job).x / 36 : middleOf(job).x / 36;
    const request = { game: field, side: 0, seed: 1, agent } as const;
    const { suggestions } = await suggestDeployments(request, arenaOf(riggedGames(chanceOf), 6000));
    expect(meanPoint(suggestions[0].layout.posts).x).toBeGreaterThan(24);
  });

  it("gives its best so far when it is stopped, and each suggestion reads back from its file", async () => {
    const agent = parseAgent("scripted", "ravenfeast");
    const request = { game: field, side: 0, seed: 1, agent, pins: { posts: [], edge: "south" } } as const;
    const advice = await suggestDeployments(request, arenaOf(realGames, 1e6, { signal: { aborted: true } }));
    expect(advice.suggestions.map(({ games }) => games)).toEqual([10, 10, 10]);
    const { text, map, figures, sheet } = deploymentReportOf(request, advice, 0);
    const read = checkDeployment(parseDeployment({ name: "d.yaml", content: text }, occasion), field, 0);
    expect(read.posts).toEqual(advice.suggestions[0].layout.posts.toSorted((a, b) => a.figure - b.figure));
    expect([map.match(/class="figure"/g)?.length, figures.length]).toEqual([12, 12]);
    // The war host has a Leader, and its seer is a Wizard.
    for (const part of ["Jarl", "Move 6", "<b>Leader.</b>", "<b>Wizard.</b>", "By the end of turn 2"])
      expect(sheet).toContain(part);
  });
});

describe("a deployment file", () => {
  const read = (...lines: string[]) => checkDeployment(parseDeployment(typed(...lines), occasion), field, 0);

  it("is read as people type it", () => {
    expect(read("Placements:", '  - { figure: bondi 2, at: [10cm, 2"], facing: North East }').posts).toEqual([
      { figure: 5, x: 4, y: 2, facing: 45 },
    ]);
  });

  it.each([
    ['did you mean "Jarl"', ["placements: [{ figure: Jarll, at: [5, 2] }]"]],
    ["placed twice", ["placements: [{ figure: Jarl, at: [5, 2] }, { figure: jarl, at: [9, 2] }]"]],
    [":3: Jarl must stand wholly in", ["placements:", "  - { figure: Jarl, at: [5, 20] }"]],
    ["would stand on a friend", ["placements: [{ figure: Jarl, at: [5, 2] }, { figure: Seer, at: [5.5, 2] }]"]],
    ["has no mount", ["placements: [{ figure: Jarl, at: [5, 2], on-foot: yes }]"]],
    ["cannot have the west edge", ["edge: west", "placements: [{ figure: Jarl, at: [5, 2] }]"]],
    ['is for the seat "north"', ["seat: north", "placements: [{ figure: Jarl, at: [5, 34] }]"]],
  ])("is refused with: %s", (message, lines) => {
    expect(() => read(...lines)).toThrow(message);
  });
});
