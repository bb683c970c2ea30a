import { expect, it } from "vitest";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { shippedIds } from "../../src/files/shipped.ts";
import { makeScenario, parseScenario } from "../../src/formats/scenario.ts";
import { parseScenarioDraft } from "../../src/formats/scenario-draft.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { draftOf, parseWarbandDraft } from "../../src/formats/warband-draft.ts";
import { checkDraft } from "../../src/session/draft-check.ts";

const shipped = (kind: "scenario" | "warband") => ["ravenfeast", "feudal"].flatMap((game) => shippedIds(kind, game));

it.each(shipped("scenario"))("a draft of %s with faults reads back as it was", (id) => {
  const sound = loadScenario(id);
  const scenario = { ...sound, name: "", turns: 0, table: { ...sound.table, width: 2 } };
  const { text, problems } = checkDraft(makeScenario(scenario), parseScenario);
  expect(problems).not.toEqual([]);
  expect(parseScenarioDraft({ name: "draft.yaml", content: text })).toEqual(scenario);
});

it.each(shipped("warband"))("a draft of %s with faults reads back as it was", (id) => {
  const sound = draftOf(loadWarband(id));
  const draft = { ...sound, name: "007", points: 1, figures: [...sound.figures, { troop: "nobody", count: 0.5 }] };
  const { text, problems } = checkDraft(draft, parseWarband);
  expect(problems).not.toEqual([]);
  expect(parseWarbandDraft({ name: "draft.yaml", content: text })).toEqual(draft);
});

it.each([
  "ruleset: ravenfeast\nname: A\nfigures: []\nnotes: mine",
  "ruleset: ravenfeast\nname: A\nfigures: [{ traits: shield }]",
  "ruleset: feudal\nname: A\nlist: martian\nfigures: []",
  "ruleset: [",
])("a file that an editor cannot hold whole is no draft: %j", (content) => {
  const source = { name: "typed.yaml", content };
  expect([parseWarbandDraft(source), parseScenarioDraft(source)]).toEqual([undefined, undefined]);
});
