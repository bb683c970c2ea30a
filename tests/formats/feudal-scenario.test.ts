import { describe, expect, it } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { makeScenario, parseScenario } from "../../src/formats/scenario.ts";
import { feudal, refusal, saved, typed } from "./typed.ts";

const CHAPEL = "terrain: [{ kind: building, rectangle: [18, 18, 12, 4], doors: [[24, 18]] }]";
const SEATS = "seats: [{ role: raiders }, { role: protectors }]";

const PRIORY = feudal(
  CHAPEL,
  "seats:",
  "  - { role: raiders, edge: choice, zone: { terrain: building, within: 4 }, outdoors: yes }",
  "  - { role: protectors, edge: opposite, rest-arrive: 2, list: Order }",
  "deploys-first: raiders",
  "markers: [[20, 20], [28, 20]]",
  "marker-values: [2, 0]",
  "monks: { role: protectors, at: [[22, 24], [26, 24]] }",
  "captive-of: raiders",
  "spoils:",
  "  - { for: winning, dice: 2 }",
  "  - { for: captive }",
  "  - { for: markers, role: raiders }",
  "  - { for: markers-kept, role: protectors, at-least: 2, dice: 1 }",
);

describe("a feudal scenario", () => {
  it("is 48 inches square, lasts 20 turns and is decided by the centre, unless it says otherwise", () => {
    expect(parseScenario(feudal("markers: []"))).toMatchObject({
      table: { width: 48, depth: 48 },
      turns: 20,
      scoring: [{ for: "share", place: { around: { x: 24, y: 24 }, within: 12 } }],
    });
  });

  it("reads every extra, and writes it back", () => {
    const scenario = parseScenario(PRIORY);
    expect(scenario).toMatchObject({
      seats: [{ outdoors: true }, { edge: "opposite", restArrive: 2, list: "order" }],
      markerValues: [2, 0],
      monks: { side: 1, at: [22, 26].map((x) => ({ x, y: 24 })) },
      captiveOf: 0,
      spoils: [
        { for: "winning", dice: 2 },
        { for: "captive", dice: 1 },
        { for: "markers", side: 0 },
        { for: "markers-kept", side: 1, atLeast: 2, dice: 1 },
      ],
    });
    expect(parseScenario(saved(makeScenario(scenario)))).toStrictEqual(scenario);
  });

  it("may keep a seat for a list from a rules file", () => {
    const rules = parseRuleData(feudal("lists: { scots: { like: english } }"));
    expect(parseScenario(feudal("seats: [{ list: scots }, {}]"), rules).seats[0].list).toBe("scots");
  });

  it.each([
    ["options: { song: yes }", "feudal has no optional rules"],
    ["seats: [{ list: ordre }, {}]", 'did you mean "order"?'],
    ["seats: [{ list: order }, { list: order }]", "both seats are for the order list"],
    ["seats: [{ rest-arrive: 21 }, {}]", "from 1 to 20"],
    ["seats: [{ edge: opposite }, { edge: opposite }]", "both seats have the opposite edge"],
    ["seats: [{ edge: choice }, { edge: opposite }]", '"deploys-first: first"'],
    ["marker-values: [1]", "no markers"],
    ["markers: [[1, 1], [2, 2]]\nmarker-values: [1]", "one value for each marker"],
    ["markers: [[1, 1]]\nmarker-values: [1, 1, 1, 1, 1, 1, 1]", "at most 6"],
    [`${SEATS}\n${CHAPEL}\nmonks: { role: protectors, at: [18.2, 20] }`, "would stand on a building"],
    [`${SEATS}\nmonks: { role: protectors, at: [[9, 9], [9.5, 9]] }`, "would stand on the one at [9, 9]"],
    [`${SEATS}\nmonks: { role: protectors, at: [0.2, 9] }`, "off the table"],
    [`${SEATS}\nmonks: { at: [9, 9] }`, "role is missing"],
    [`${SEATS}\ncaptive-of: raiders`, "add a building with a door"],
    ["spoils: [{ for: captive }]", "there is no captive"],
    [`${SEATS}\nspoils: [{ for: winning, role: raiders }]`, "role does not go with winning"],
    [`${SEATS}\nspoils: [{ for: markers, role: raiders }]`, "no markers have values"],
    [`${SEATS}\nspoils: [{ for: markers-kept, role: raiders, at-least: 2 }]`, "2 cannot be kept of 0"],
  ])("refuses %j", (lines, cause) => {
    const { problems, message } = refusal(() => parseScenario(feudal(lines)));
    expect([problems.length, message]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe("a Ravenfeast scenario", () => {
  it("may have an opposite edge, and score by share", () => {
    const lines = ["seats: [{ edge: west }, { edge: opposite }]", "scoring: [{ for: share, place: { edge: own } }]"];
    expect(parseScenario(typed(...lines))).toMatchObject({
      seats: [{}, { edge: "opposite" }],
      scoring: [{ for: "share" }],
    });
  });

  it("refuses each key that only the feudal game plays", () => {
    const source = { ...PRIORY, content: String(PRIORY.content).replace("feudal", "ravenfeast") };
    const keys = ["outdoors", "list", "marker-values", "monks", "captive-of", "spoils"];
    expect(refusal(() => parseScenario(source)).problems.map(({ message }) => message)).toEqual(
      keys.map((key) => `ravenfeast does not play ${key}`),
    );
  });
});
