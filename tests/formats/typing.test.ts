import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseTournament } from "../../src/formats/tournament.ts";
import { makeWarband, parseWarband } from "../../src/formats/warband.ts";
import { amount, length, whole } from "../../src/parsing/values.ts";
import { makeYaml } from "../../src/parsing/yaml-text.ts";
import { refusal, typed } from "./typed.ts";

const crew = (...lines: string[]) => parseWarband(typed("figures:", "  - troop: jarl", ...lines));

describe("as a wargamer types it", () => {
  it.each([
    ["7½", 7.5],
    ['7 1/2"', 7.5],
    ["¾", 0.75],
    ["3'6\"", 42],
    ["3ft 6in", 42],
    ["1.2m", 48],
  ])("%s is %d inches", (text, inches) => expect(length(0, 144).parse(text)).toBe(inches));

  it.each(["11/2", "1/20", "3'6cm"])("%s is no length", (text) => {
    expect(length(0, 144).safeParse(text).success).toBe(false);
  });

  it("a cost may have its unit, and a decimal three places", () => {
    expect(["£300", "300 pts.", "£1,000"].map((text) => whole(1, 9999).parse(text))).toEqual([300, 300, 1000]);
    expect(["1.125", "0.500", "1.50"].map((text) => amount(0, 9).parse(text))).toEqual([1.125, 0.5, 1.5]);
  });

  it.each([
    ["90cm x 120", 36, 48],
    ["[120, 90cm]", 48, 36],
    ["4ft x 6", 48, 72],
    ["3ft x 36", 36, 36],
    ["90cm x 4ft", 36, 48],
  ])("a table of %s is %d by %d", (size, width, depth) => {
    expect(parseScenario(typed(`table: ${size}`)).table).toMatchObject({ width, depth });
  });

  it.each([
    ["Crew #2", "Crew #2"],
    ["Crew #2 # the new one", "Crew #2"],
    ["Crew # 2 to paint", "Crew"],
    ["Crew\n#2", "Crew"],
    ["“The Wolves”", "The Wolves"],
    ["“Red” and “Black”", "“Red” and “Black”"],
  ])("the name %j is %s", (text, name) => expect(crew(`name: ${text}`).name).toBe(name));

  it("a name that has curly quotes of its own is written so that it keeps them", () => {
    const content = makeYaml(makeWarband(crew('name: "“Wolves”"')));
    expect(parseWarband({ name: "a", content }).name).toBe("“Wolves”");
  });

  it("a list may be parted by semicolons", () => {
    const { figures } = crew("  - troop: thrall", "    traits: shield; spear");
    expect(figures[1].stats).toMatchObject({ traits: ["shield", "spear"] });
  });

  it.each([
    ["  - { troop: bondi, armour: +1 }", /:4: armour cannot be "\+1"; write the number that it comes to/],
    ["  - { troop: bondi, move: 7,5 }", /:4: "5" stands alone; .*1\.5 for 1,5/],
    ["  - { troop: bondi, name: Bondi #2 }", /:4: .*"#" in quotes/],
    ["  – troop: bondi", /:4: .*word processor/],
    ["  -troop: bondi", /:4: .*space after the "-"/],
    ["points:300", /:4: .*space after the colon/],
    ['name: "Red" Ulf', /:4: .*whole name in single quotes/],
  ])("a warband's %j is refused with its cause", (line, message) => {
    expect(refusal(() => crew(line)).message).toMatch(message);
  });

  it.each([
    ["options: { flanks }", /"flanks" stands alone/],
    ["seats: [{ wins-at: 1.000 }, {}]", /"1.000"; .*no mark between thousands/],
    ["table: 4x4", /write feet as 4x4ft/],
  ])("a scenario's %j is refused with its cause", (line, message) => {
    expect(refusal(() => parseScenario(typed(line))).message).toMatch(message);
  });

  it("a Windows path that double quotes have spoilt is refused with its cause", () => {
    const source = typed(String.raw`warbands: "C:\temp\new.yaml"`);
    expect(refusal(() => parseTournament(source, (_, text) => text)).message).toContain("of a path as /");
  });
});
