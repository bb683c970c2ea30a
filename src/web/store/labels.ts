// A game, a warband or a scenario as it is saved. This runs in the worker.

import { shippedUnder } from "../../advice/build/shipped-warbands.ts";
import { identify } from "../../formats/kind.ts";
import { eventsOf, type GameRecord } from "../../formats/record.ts";
import { parseRuleData } from "../../formats/rule-data.ts";
import { parseScenario } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { formatOf, partOf, rulesetOf } from "../../games/index.ts";
import { decode, type Source } from "../../parsing/source.ts";
import { describeResult } from "../../play/summary.ts";
import { warbandCost } from "../../rules/ruleset.ts";
import { type Briefing, briefingOf } from "../../session/briefing.ts";
import { PERSON, playerName } from "../../session/person.ts";
import { hasEnded } from "../../session/public-view.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { counted } from "../../text/words.ts";
import { rulesFor } from "../rules-in-force.ts";
import { describeTable, type EntryData, fileNameFor } from "./entry.ts";

export function describeStage(record: GameRecord): string {
  if (hasEnded(record)) return describeResult(record);
  const turn = eventsOf(record).findLast((event) => event.type === "turn")?.turn;
  return turn ? `Turn ${turn} of ${record.scene.turns}.` : "Deploying.";
}

export function savedGame(record: GameRecord, text: string): EntryData {
  const { scene, agents } = record;
  const players = SIDES.map(
    (side) => `${COLOURS[side]}: ${agents[side] === PERSON ? "you" : playerName(agents[side])}.`,
  );
  return {
    kind: "game",
    name: `${scene.name}: ${scene.warbands.join(" against ")}`,
    about: [describeStage(record), ...players].join(" "),
    file: fileNameFor(`${scene.name} game`, "json"),
    text,
  };
}

export type ParsedFile = { readonly scenario: Scenario } | { readonly warband: Warband };

function costOf(warband: Warband): number {
  return warbandCost(formatOf(warband.ruleset).muster, warband, rulesFor(warband.ruleset).data);
}

/** Under the rules in force. It refuses a file of a game that the board cannot play. */
export function readFile(source: Source): ParsedFile {
  const { kind, ruleset } = identify(source);
  partOf(ruleset, "controls");
  const rules = rulesFor(ruleset);
  return kind === "scenario" ? { scenario: parseScenario(source, rules) } : { warband: parseWarband(source, rules) };
}

/** What the first screen lists: a warband has its cost, and a scenario its goals. */
export type ListedFile =
  | { readonly scenario: Scenario; readonly briefing: Briefing }
  | { readonly warband: Warband; readonly cost: number; readonly note?: string };

/** A shipped warband is refitted to its points, if the rules in force have changed its prices. */
export function listedFile(source: Source, isShipped: boolean): ListedFile {
  const { kind, ruleset } = identify(source);
  const { data } = rulesFor(ruleset);
  if (kind === "warband" && isShipped && data !== rulesetOf(ruleset).data) {
    const { warband, warning } = shippedUnder(source, { ruleset: rulesetOf(ruleset), data, scenarios: [] });
    return { warband, cost: costOf(warband), note: warning && `${warning}.` };
  }
  const read = readFile(source);
  return "scenario" in read
    ? { ...read, briefing: briefingOf(read.scenario, data) }
    : { ...read, cost: costOf(read.warband) };
}

/** A warband, a scenario or a rules file, in the very words that were typed. */
export function savedFile(source: Source): EntryData {
  const { kind, ruleset: game } = identify(source);
  const file = { file: source.name, text: decode(source) };
  if (kind === "rules") {
    parseRuleData(source);
    return { kind, name: source.name, about: `${rulesetOf(game).title}.`, ...file };
  }
  const read = readFile(source);
  if ("scenario" in read) {
    const { name, ruleset, table } = read.scenario;
    return { kind: "scenario", name, about: `${rulesetOf(ruleset).title}. ${describeTable(table)}.`, ...file };
  }
  const { name, ruleset, figures } = read.warband;
  const cost = `${costOf(read.warband)} ${formatOf(ruleset).muster.currency}`;
  const about = `${rulesetOf(ruleset).title}. ${counted(figures.length, "figure")}, ${cost}.`;
  return { kind: "warband", name, about, ...file };
}
