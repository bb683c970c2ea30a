import { expect, test } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { agentAt } from "../search/support.ts";
import { gameOf, play } from "../support/games.ts";

// Nothing in the source knows of this scenario: its table, roles, edges and scoring are all new.
const THE_BEACON = `
ruleset: ravenfeast
name: The beacon
table: { width: 120 cm, depth: 24 }
terrain:
  - { kind: platform, name: beacon, height: 3, rectangle: [20, 8, 8, 8] }
  - { kind: stairs, rectangle: [22.5, 16, 3, 3] }
  - { kind: wall, height: 4, line: [[14, 0], [14, 19]] }
  - { kind: water, circle: [36, 14, 3] }
seats:
  - { role: lighters, edge: west, zone: { edge: own, within: 5 }, wins-at: 3 }
  - { role: sleepers, edge: east, zone: { around: [44, 4], within: 4 } }
deploys-first: sleepers
turns: 12
options: { morale: off, flanks: on }
scoring:
  - { for: holding, role: lighters, place: { terrain: beacon }, points: 1 }
winner-at-limit: sleepers
`;

const game = gameOf(parseScenario({ name: "the-beacon.yaml", content: THE_BEACON }), "hearth-guard", "wolf-pack");

test("a scenario written only in YAML is won by its own goal, round a wall and up the stairs", async () => {
  const { winner, reason, terms } = await play(game, ["scripted", "idle"], 1);
  expect({ winner, reason, score: terms[0].score }).toEqual({ winner: 0, reason: "objective", score: 3 });
});

test("and is lost at its own turn limit by a side that does not try", async () => {
  expect(await play(game, ["idle", "idle"], 1)).toMatchObject({ winner: 1, reason: "turn-limit", turns: 12 });
});

test("a choice that comes before the roll to deploy is searched to an end, though that roll is made again on a tie", () => {
  const scenario = parseScenario({ name: "plain.yaml", content: "ruleset: feudal" });
  const plain = gameOf(scenario, "order-knights", "french-retinue");
  // The Faithful commander, with Pluck 5, is one short of 10, and has Power.
  const state = plain.roll(plain.start(), [2, 2]);
  expect(state.pending).toMatchObject({ kind: "decision", topic: "power" });
  expect(plain.check(state, agentAt(plain, 0, "policy").decide(plain.view(state, 0)))).toBeUndefined();
});

test("the feudal script holds a place that scores, away from the enemy", async () => {
  const content = `
    ruleset: feudal
    seats: [{ role: pilgrims, edge: south, wins-at: 3 }, { role: others, edge: north }]
    turns: 8
    scoring: [{ for: holding, role: pilgrims, place: { circle: [4, 18, 3] } }]`;
  const shrine = gameOf(parseScenario({ name: "shrine.yaml", content }), "french-retinue", "french-retinue");
  expect(await play(shrine, ["scripted", "idle"], 1)).toMatchObject({ winner: 0, reason: "objective" });
});
