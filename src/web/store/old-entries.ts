// What version 0.1.0 kept in localStorage, as entries to save. This runs in the worker.

import { parseRecord } from "../../formats/record.ts";
import { parseSavedCampaign, savedCampaign, savedWithBattle } from "../campaign/saving.ts";
import type { EntryData, EntryKind } from "./entry.ts";
import { savedFile, savedGame } from "./labels.ts";

/** An entry to save, and the keys whose whole content it holds. */
export interface MigratedEntry {
  readonly keys: readonly string[];
  readonly saved: EntryData;
}

function convert(key: string, content: string): EntryData {
  if (key === "game") return savedGame(parseRecord({ name: "The saved game", content }), content);
  if (key === "campaign") return { ...savedCampaign(parseSavedCampaign(content)), text: content };
  return savedFile({ name: key.slice("file-".length), content });
}

function unreadable(key: string, text: string, error: unknown): EntryData {
  const isFile = key !== "game" && key !== "campaign";
  const kind: EntryKind = isFile ? "warband" : key;
  const file = isFile ? key.slice("file-".length) : `${key}.json`;
  const about = `It cannot be read. ${error instanceof Error ? error.message : ""}`;
  return { kind, name: isFile ? file : `An earlier ${key}`, about, file, text };
}

/** The campaign with the game as its battle, if both can be read and the game is that. */
function campaignWithBattle({ game, campaign }: Readonly<Record<string, string>>): MigratedEntry | undefined {
  try {
    const saved = savedWithBattle(campaign, parseRecord({ name: "", content: game }), game);
    return saved && { keys: ["campaign", "game"], saved };
  } catch {
    return undefined;
  }
}

export function convertOldEntries(old: Readonly<Record<string, string>>): MigratedEntry[] {
  const pair = campaignWithBattle(old);
  const others = Object.entries(old).filter(([key]) => !pair?.keys.includes(key));
  const migrated = others.map(([key, text]): MigratedEntry => {
    try {
      return { keys: [key], saved: convert(key, text) };
    } catch (error) {
      return { keys: [key], saved: unreadable(key, text, error) };
    }
  });
  return pair ? [...migrated, pair] : migrated;
}
