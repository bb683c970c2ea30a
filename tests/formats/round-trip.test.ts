import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { makeRuleData, parseRuleData } from "../../src/formats/rule-data.ts";
import { makeScenario, parseScenario } from "../../src/formats/scenario.ts";
import { makeWarband, parseWarband } from "../../src/formats/warband.ts";
import { PLAIN_STATS, SPELLS, STOCK_DATA } from "../../src/games/ravenfeast/rules/data.ts";
import { InputError } from "../../src/parsing/problem.ts";
import type { Source } from "../../src/parsing/source.ts";
import { saved } from "./typed.ts";

const RUNS = { seed: 7, numRuns: 60 };
const ruleset = "ravenfeast";

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const inches = (min: number, max: number): fc.Arbitrary<number> => fc.double({ min, max, noNaN: true });
const name = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }).map((text) => `U${text}`),
  fc.constantFrom("null", "007", "yes", "a: b", "*x", "Bondi 1", "x".repeat(80)),
);
const stats = fc.record(
  {
    base: fc.record({ width: between(1, 2), depth: between(1, 2) }, { noNullPrototype: true }),
    move: inches(6, 12),
    shooting: between(0, 4),
    range: fc.constantFrom(6, 12, 18),
    melee: between(1, 5),
    attacks: between(1, 3),
    armour: between(1, 5),
    wounds: between(1, 3),
    traits: fc.subarray(["mighty", "flyer", "shield", "spear"]),
  },
  { noNullPrototype: true },
);

function expectBack<Value>(value: Value, document: unknown, parse: (source: Source) => Value): void {
  expect(document).toMatchObject({ version: 1 });
  expect(parse(saved(document))).toStrictEqual(value);
  expect(parse({ name: "saved.yaml", content: stringify(document) })).toStrictEqual(value);
}

describe("what is made parses back the same", () => {
  it("for any stat line on any troop", () => {
    const recruit = fc.tuple(fc.constantFrom(undefined, ...Object.keys(STOCK_DATA.troops)), stats);
    fc.assert(
      fc.property(fc.array(recruit, { maxLength: 6 }), fc.subarray([...SPELLS]), (recruits, spells) => {
        const figures = [
          { name: "Ulf", troop: "seer", stats: { ...PLAIN_STATS, traits: ["leader"] } },
          { name: "Ylva", troop: "jarl", stats: { ...PLAIN_STATS, traits: ["wizard"], spells } },
          ...recruits.map(([troop, line], index) => ({
            name: `No. ${index}`,
            ...(troop && { troop }),
            stats: { ...line, spells: [] },
          })),
        ];
        const warband = { ruleset, name: "Band", description: "Two\nlines", points: 5000, figures };
        expectBack<unknown>(warband, makeWarband(warband), parseWarband);
      }),
      RUNS,
    );
  });

  it("for any names", () => {
    const entry = fc.record({ troop: fc.constant("bondi"), name, count: between(1, 3) });
    fc.assert(
      fc.property(name, name, fc.array(entry, { maxLength: 6 }), (title, description, entries) => {
        const warband = parseWarband(
          saved({ ruleset, name: title, description, figures: [{ troop: "jarl" }, ...entries] }),
        );
        expect(new Set(warband.figures.map((figure) => figure.name)).size).toBe(warband.figures.length);
        expectBack(warband, makeWarband(warband), parseWarband);
      }),
      RUNS,
    );
  });

  it("for scenarios", () => {
    const at = inches(1, 30);
    const circle = fc.tuple(at, at, inches(1, 9));
    const rectangle = fc.tuple(at, at, inches(1, 9), inches(1, 9));
    const area = fc.oneof(fc.record({ circle }), fc.record({ rectangle }), fc.constant({ terrain: "hut" }));
    const kind = fc.constantFrom("woods", "hill", "platform", "wall", "building");
    const piece = fc.oneof(fc.record({ kind, name, circle }), fc.record({ kind, rectangle }));
    const hut = {
      kind: "building",
      name: "hut",
      polygon: [
        [0, 0],
        [7, 3],
        [0, 9],
      ],
      doors: [[3, 1.3]],
    };
    const document = fc.record({
      terrain: fc.array(piece, { maxLength: 4 }).map((pieces) => [hut, ...pieces]),
      seats: fc.tuple(
        fc.record({ role: fc.constant("raider"), edge: fc.constantFrom("choice", "east"), zone: area, "wins-at": at }),
        fc.record({ role: name }),
      ),
      "deploys-first": fc.constantFrom("raider", null),
      "winner-at-limit": fc.constantFrom("raider", null),
      "max-figures": fc.option(between(1, 150)),
      turns: between(3, 100),
      options: fc.dictionary(fc.constantFrom("song", "flanks"), fc.boolean()),
      markers: fc.array(fc.tuple(at, at), { minLength: 1, maxLength: 3 }),
      scoring: fc.array(
        fc.oneof(
          fc.record({ for: fc.constant("holding"), place: area, points: at, "from-turn": between(1, 3) }),
          fc.record({ for: fc.constant("reaching"), place: area, role: fc.constant("raider"), "times-cost": at }),
          fc.record({ for: fc.constantFrom("kills", "loot") }),
        ),
        { maxLength: 3 },
      ),
    });
    fc.assert(
      fc.property(document, (fields) => {
        const scenario = parseScenario(saved({ ruleset, ...fields }));
        expectBack(scenario, makeScenario(scenario), parseScenario);
      }),
      RUNS,
    );
  });

  it("for rule data", () => {
    fc.assert(
      fc.property(stats, stats, inches(0, 50), between(6, 48), (jarl, wolf, price, max) => {
        const data = {
          ...STOCK_DATA,
          troops: { ...STOCK_DATA.troops, jarl: { ...jarl, spells: [] }, "dire-wolf": { ...wolf, spells: [] } },
          prices: { ...STOCK_DATA.prices, hero: price },
          limits: { ...STOCK_DATA.limits, move: { min: 6, max } },
          magic: { ...STOCK_DATA.magic, teleportEnemy: price },
        };
        expectBack<unknown>({ ruleset, data }, makeRuleData(ruleset, data), parseRuleData);
      }),
      { ...RUNS, numRuns: 20 },
    );
  });
});

it("answers any value under any key with a result or an InputError", () => {
  const keys =
    "figures troop base traits count table terrain kind polygon circle line doors seats zone edge around within markers scoring for place options troops prices armour limits move bondi".split(
      " ",
    );
  const leaf = fc.constantFrom<unknown>(null, 0, 3, -1, "", "1x2", "jarl", "building", "wall", "holding", "toString");
  const { value } = fc.letrec<{ value: unknown }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 6 }),
    ),
  }));
  const doors = fc.constantFrom<[(source: Source) => unknown, string]>(
    [parseWarband, "figures"],
    ...["table", "terrain", "seats", "markers", "scoring", "options"].map((key): [typeof parseScenario, string] => [
      parseScenario,
      key,
    ]),
    ...["troops", "prices", "limits"].map((key): [typeof parseRuleData, string] => [parseRuleData, key]),
  );
  fc.assert(
    fc.property(doors, value, ([parse, key], junk) => {
      try {
        expect(parse(saved({ ruleset, [key]: junk }))).toMatchObject({ ruleset });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { ...RUNS, numRuns: 500 },
  );
});
