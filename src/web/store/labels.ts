// Each kind of thing as it is saved. This runs in the engine's worker.

import { identify } from "../../formats/kind.ts";
import { eventsOf, type GameRecord } from "../../formats/record.ts";
import { parseScenario } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { battleOf } from "../../games/feudal/campaign/battle.ts";
import type { Campaign } from "../../games/feudal/campaign/campaign.ts";
import { makeCampaign } from "../../games/feudal/campaign/file.ts";
import { nextFixture } from "../../games/feudal/campaign/fixtures.ts";
import { formatOf, rulesetOf } from "../../games/index.ts";
import { decode, type Source } from "../../parsing/source.ts";
import { describeResult } from "../../play/summary.ts";
import { warbandCost } from "../../rules/ruleset.ts";
import { PERSON } from "../../session/person.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { counted, inches, listed } from "../../text/words.ts";
import { fileNameFor, type Saved } from "./entry.ts";

function progressOf(record: GameRecord): string {
  if (record.outcome || record.fault !== undefined) return describeResult(record);
  const turn = eventsOf(record).findLast((event) => event.type === "turn")?.turn;
  return turn ? `Turn ${turn} of ${record.scene.turns}.` : "Deploying.";
}

export function savedGame(record: GameRecord, text: string): Saved {
  const { scene, agents } = record;
  const players = SIDES.map((side) => `${COLOURS[side]}: ${agents[side] === PERSON ? "you" : agents[side]}.`);
  return {
    kind: "game",
    name: `${scene.name}: ${scene.warbands.join(" against ")}`,
    about: [progressOf(record), ...players].join(" "),
    file: fileNameFor(`${scene.name} game`, "json"),
    text,
  };
}

export function savedCampaign(campaign: Campaign, battle = battleOf(campaign)): Saved {
  const { name, companies, pending } = campaign;
  const { game, scenario } = nextFixture(campaign);
  const stage = battle ? `: ${progressOf(battle)}` : pending ? ", is being settled." : ", is next.";
  return {
    kind: "campaign",
    name,
    about: `${listed(companies.map((company) => company.name))}. Game ${game}, ${scenario.name}${stage}`,
    file: fileNameFor(name, "json"),
    hasBattle: battle !== undefined,
    text: makeCampaign(campaign),
  };
}

export function readFile(source: Source): { scenario: Scenario } | { warband: Warband } {
  return identify(source).kind === "scenario" ? { scenario: parseScenario(source) } : { warband: parseWarband(source) };
}

/** A warband or a scenario, in the very words that were typed. */
export function savedFile(source: Source): Saved {
  const read = readFile(source);
  const file = { file: source.name, text: decode(source) };
  if ("scenario" in read) {
    const { name, ruleset, table } = read.scenario;
    const size = `${inches(table.width)} by ${inches(table.depth)}, with ${counted(table.terrain.length, "piece")}`;
    return { kind: "scenario", name, about: `${rulesetOf(ruleset).title}. ${size} of terrain.`, ...file };
  }
  const { name, ruleset, figures } = read.warband;
  const { muster, data } = formatOf(ruleset);
  const cost = `${warbandCost(muster, read.warband, data)} ${muster.currency}`;
  const about = `${rulesetOf(ruleset).title}. ${counted(figures.length, "figure")}, ${cost}.`;
  return { kind: "warband", name, about, ...file };
}
