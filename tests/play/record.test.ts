import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawReplay } from "../../src/drawing/replay.ts";
import { MAX_RECORD_BYTES, makeRecord, parseRecord } from "../../src/formats/record.ts";
import { InputError } from "../../src/parsing/problem.ts";
import { replay } from "../../src/play/replay.ts";
import { tellGame } from "../../src/play/story.ts";
import { parseXml } from "../drawing/xml.ts";
import { edited, refusalOf, SAMPLE } from "./recorded.ts";

const read = (content: string | Uint8Array) => parseRecord({ name: "game.json", content });

describe("a record's file", () => {
  it("reads back as it was written", () => {
    expect(read(SAMPLE)).toEqual(JSON.parse(SAMPLE));
    expect(read(makeRecord(read(SAMPLE)))).toEqual(JSON.parse(SAMPLE));
  });

  it("has a step to a line", () => {
    const lines = SAMPLE.split("\n").filter((line) => /^\{"(side|dice)"/.test(line));
    expect(lines.map((line) => JSON.parse(line.replace(/,$/, "")))).toEqual(JSON.parse(SAMPLE).steps);
  });

  it.each([
    ["a byte-order mark and Windows line ends", Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
    ["indentation", JSON.stringify(JSON.parse(SAMPLE), null, 2)],
    ["more than a typed file's megabyte", Buffer.from(`\ufeff${SAMPLE}${" ".repeat(2 ** 21)}`)],
    ["more than a megabyte of UTF-16", Buffer.from(`\ufeff${SAMPLE}${" ".repeat(2 ** 20)}`, "utf16le")],
  ])("reads the same with %s", (_, content) => expect(read(content)).toEqual(JSON.parse(SAMPLE)));

  it.each([
    ["empty", " \n", /^game.json: the file is empty/],
    ["cut short", SAMPLE.slice(0, SAMPLE.length / 2), /cut short/],
    ["cut at the end of a step", SAMPLE.slice(0, SAMPLE.lastIndexOf("\n]")), /cut short/],
    ["garbled", SAMPLE.replace('"dice":', "dice:"), /no longer valid JSON/],
    ["a warband", "ruleset: ravenfeast\nfigures: []\n", /not a game record.*--record/],
    ["other JSON", "[1, 2]", /not a game record/],
    ["too large", new Uint8Array(MAX_RECORD_BYTES + 1), /limit of 64 MB/],
    ["from a later Holmgang", '{"format":"holmgang-record","version":2}', /version 2 .*update Holmgang/],
    ["without its roster", edited((json) => delete json.roster), /"roster": it is missing/],
  ])("is refused when it is %s", (_, content, message) => expect(refusalOf(content)).toMatch(message));

  it.each([0, 7, 2.5, "3", null])("is refused with a die of %j", (die) => {
    expect(refusalOf(edited((json) => json.steps[0].dice.fill(die)))).toMatch(/step 1.*from 1 to 6/);
  });

  it.each([
    [{ type: "wounded", figure: 99, by: -1, woundsLeft: 0 }, /step 3.*no such figure/],
    [{ type: "marker", marker: 0, change: "taken", figure: 0, at: { x: 1, y: 1 } }, /no such marker/],
    [{ type: "earthquake" }, /no such type of event/],
    [{ type: "placed", figure: 0, at: { x: 1e300, y: 1 }, facing: 0 }, /at\.x/],
  ])("is refused with the event %j", (event, message) => {
    expect(refusalOf(edited((json) => json.steps[2].events.push(event)))).toMatch(message);
  });

  it("is either shown or refused in words, whichever value in it is spoilt", () => {
    const junk = fc.constantFrom(undefined, null, -1, 0, 0.5, 7, 1e9, "", "constructor", [], {}, [[]], true);
    const route = fc.array(fc.nat(), { minLength: 1, maxLength: 7, size: "max" });
    const holds = (checked: boolean, turnings: number[], value: unknown) => {
      const content = edited((json) => {
        if (!checked) json.rulesVersion = 0;
        let [parent, key] = [json, ["steps", "steps", "scene", "roster", "outcome"][turnings[0] % 5]];
        for (const turning of turnings) {
          const keys = typeof parent[key] === "object" ? Object.keys(parent[key] ?? {}) : [];
          if (keys.length > 0) [parent, key] = [parent[key], keys[turning % keys.length]];
        }
        parent[key] = value;
      });
      try {
        const record = read(content);
        const picture = drawReplay(record, replay(record, "game.json"));
        expect(parseXml(picture).name).toBe("svg");
        expect(picture + tellGame(record)).not.toMatch(/NaN|undefined|Infinity|\[object/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.boolean(), route, junk, holds), { seed: 1, numRuns: 150 });
  });
});
