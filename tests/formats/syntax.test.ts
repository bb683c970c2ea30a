import { describe, expect, it } from "vitest";
import { identify } from "../../src/formats/kind.ts";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { MAX_FILE_BYTES } from "../../src/parsing/source.ts";
import { refusal, typed } from "./typed.ts";

const TEXT = "ruleset: ravenfeast\nname: Björn’s crew\nfigures:\n  - { troop: jarl, move: 6” }\n";
const JARL = "figures: [{ troop: jarl }]";

describe("however a file is saved", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["text with a mark", `\ufeff${TEXT}`],
    ["UTF-16 LE", Buffer.from(TEXT, "utf16le")],
    ["UTF-16 LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(TEXT, "utf16le").swap16()],
    ["UTF-16 BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(TEXT.replace("’", "\x92").replace("”", "\x94"), "latin1")],
    ["Windows line ends", TEXT.replaceAll("\n", "\r\n")],
    ["old Mac line ends", TEXT.replaceAll("\n", "\r")],
    ["no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
    ["a Markdown fence", `\`\`\`yaml\n${TEXT}\`\`\`\n`],
    ["JSON with a comment", '// mine\n{"ruleset":"ravenfeast","name":"Björn’s crew","figures":[{"troop":"jarl"},]}'],
    ["document markers", `---\n${TEXT}---\n`],
  ])("reads %s", (_, content) => {
    expect(parseWarband({ name: "a", content })).toMatchObject({ name: "Björn’s crew", figures: [{ troop: "jarl" }] });
  });

  it("resolves aliases and merges, an entry's own keys winning", () => {
    const { figures } = parseWarband(
      typed("figures:", "- troop: jarl", "- &a { troop: bondi, armour: 3 }", "- *a", "- { <<: *a, Armor: 4 }"),
    );
    expect(figures.slice(1)).toMatchObject([3, 3, 4].map((armour) => ({ troop: "bondi", stats: { armour } })));
  });
});

describe("a file that cannot be read", () => {
  const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`);
  it.each([
    ["nothing", "# to do\n", /is empty/],
    ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13), /not plain text/],
    ["too many bytes", "#".repeat(MAX_FILE_BYTES + 1), /1 MB/],
    ["too many bytes in fewer letters", "ø".repeat(MAX_FILE_BYTES / 2 + 1), /1 MB/],
    ["a list", "- jarl", /key: value/],
    ["no ruleset", JARL, /names no ruleset.*ruleset: ravenfeast/],
    ["a mistyped ruleset", `ruleset: ravenfest\n${JARL}`, /^a:1: unknown ruleset.*did you mean "ravenfeast"/],
    ["a newer version", `version: 2\n${TEXT}novelty: 1`, /^a:1: .*version 2.*update Holmgang$/],
    ["tabs", "ruleset: ravenfeast\nfigures:\n\t- troop: jarl", /^a:3: .*indent with spaces/],
    ["an open bracket", "ruleset: ravenfeast\nfigures: [{ troop: jarl }\n", /^a:2: .*brackets/],
    ["two documents", `${TEXT}---\n${TEXT}`, /^a:5: a second document/],
    ["deep brackets", "[".repeat(500_000), /nested more than 32 deep/],
    ["deep dashes", "- ".repeat(200_000), /nested more than 32 deep/],
    ["sheer bulk", `figures: [${"1,".repeat(400_000)}]`, /150 figures.*4,000 corners/],
    ["runaway aliases", ["k0: &k0 ha", ...laughs].join("\n"), /aliases expand/],
    ["an alias inside itself", "figures: &a [*a]", /alias "\*a"/],
    ["a tag", `${TEXT}description: !run ls`, /^a:5: the YAML tag/],
    ["a key with no space after it", "ruleset: ravenfeast\nfigures: [{ troop:jarl }]", /space after the colon/],
  ])("refuses %s", (_, content, message) => {
    expect(refusal(() => parseWarband({ name: "a", content })).message).toMatch(message);
  });

  it("stops listing faults at a hundred", () => {
    const keys = Array.from({ length: 500 }, (_, index) => `key${index}: 1`);
    const { problems } = refusal(() => parseWarband(typed(JARL, ...keys)));
    expect(problems).toHaveLength(101);
    expect(problems[100].message).toMatch(/too many faults/);
  });
});

describe("kinds of file", () => {
  it.each([
    ["warband", JARL],
    ["warband", "figurs: []"],
    ["scenario", "Turns: 5"],
    ["rules", "prices: { hero: 1 }"],
  ])("knows a %s by %s", (kind, line) => {
    expect(identify(typed("points: 300", line))).toEqual({ kind, ruleset: "ravenfeast" });
  });

  it("does not guess when no key tells", () => {
    expect(refusal(() => identify(typed("name: Ulf"))).message).toMatch(/not a warband, a scenario or a rules file/);
  });

  it("says so, and no more, when given the wrong kind", () => {
    expect(refusal(() => parseWarband(typed("turns: 5"))).message).toMatch(/^[^\n]*a scenario, but a warband[^\n]*$/);
    expect(refusal(() => parseScenario(typed(JARL))).message).toMatch(/a warband, but a scenario/);
    expect(refusal(() => parseRuleData(typed(JARL))).message).toMatch(/a warband, but a rules file/);
  });

  it("does not take a warband's list of troops for rule data", () => {
    const { message } = refusal(() => parseWarband(typed("troops: [{ troop: jarl }]")));
    expect(message).toMatch(/unknown key "troops".*figures/);
  });
});
