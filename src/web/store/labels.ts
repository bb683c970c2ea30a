// A game, a warband or a scenario as it is saved. This runs in the worker.

import { identify } from "../../formats/kind.ts";
import { eventsOf, type GameRecord } from "../../formats/record.ts";
import { parseScenario } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { formatOf, partOf, rulesetOf } from "../../games/index.ts";
import { decode, type Source } from "../../parsing/source.ts";
import { describeResult } from "../../play/summary.ts";
import { warbandCost } from "../../rules/ruleset.ts";
import { PERSON, playerName } from "../../session/person.ts";
import { hasEnded } from "../../session/public-view.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { counted } from "../../text/words.ts";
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

/** Refuses a file of a game that the board cannot play. */
export function readFile(source: Source): ParsedFile {
  const read =
    identify(source).kind === "scenario" ? { scenario: parseScenario(source) } : { warband: parseWarband(source) };
  partOf((read.scenario ?? read.warband).ruleset, "controls");
  return read;
}

/** A warband or a scenario, in the very words that were typed. */
export function savedFile(source: Source): EntryData {
  const read = readFile(source);
  const file = { file: source.name, text: decode(source) };
  if ("scenario" in read) {
    const { name, ruleset, table } = read.scenario;
    return { kind: "scenario", name, about: `${rulesetOf(ruleset).title}. ${describeTable(table)}.`, ...file };
  }
  const { name, ruleset, figures } = read.warband;
  const { muster, data } = formatOf(ruleset);
  const cost = `${warbandCost(muster, read.warband, data)} ${muster.currency}`;
  const about = `${rulesetOf(ruleset).title}. ${counted(figures.length, "figure")}, ${cost}.`;
  return { kind: "warband", name, about, ...file };
}
