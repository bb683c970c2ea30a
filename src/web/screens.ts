// How each screen is made ready, and its address: what follows the # in the page's.
import type { Source } from "../parsing/source.ts";
import { amend } from "./campaign/amend.ts";
import type { NewCampaign, Opened } from "./campaign/controller.ts";
import { type Editing, newDraft } from "./editors/drafts.ts";
import { engine } from "./engine.ts";
import { takeUp } from "./game-in-hand.ts";
import type { Review } from "./review/review-screen.tsx";
import type { StoredItem } from "./store/entry.ts";
import { Slot } from "./store/slot.ts";
import type { NewGame } from "./worker.ts";

export type Screen =
  | { readonly name: "setup" | "saved" | "founding" }
  /** A battle is a campaign's game, and its slot is the campaign's. */
  | { readonly name: "game" | "battle" | "draft"; readonly slot: Slot }
  | { readonly name: "campaign"; readonly slot: Slot; readonly opened: Opened }
  | { readonly name: "review"; readonly review: Review; readonly over: string };

/** A record is not kept, so a reload goes back to the screen that it was opened over. */
export function addressOf(screen: Screen): string {
  if (screen.name === "review") return screen.over;
  return "slot" in screen ? `${screen.name}/${screen.slot.id}` : screen.name;
}

function sourceIn({ saved }: Slot): Source {
  return { name: saved.file, content: saved.text };
}

async function slotOf(id: string): Promise<Slot> {
  const slot = await Slot.open(id);
  if (!slot) throw new Error("That is no longer saved in this browser.");
  return slot;
}

export async function screenAt(address: string): Promise<Screen> {
  const [name, id] = address.split("/");
  if (name === "saved" || name === "founding") return { name };
  if (name === "game") return gameIn(await slotOf(id));
  if (name === "campaign" || name === "battle") {
    const slot = await slotOf(id);
    return name === "battle" && slot.saved.hasBattle ? battleIn(slot) : campaignIn(slot);
  }
  // A draft is saved from its first change until it is used.
  const slot = name === "draft" && (await Slot.open(id));
  return slot ? { name: "draft", slot } : { name: "setup" };
}

export async function screenFor({ kind, id }: StoredItem): Promise<Screen> {
  if (kind !== "warband" && kind !== "scenario") return screenAt(`${kind}/${id}`);
  return editing(await engine.openDraft(sourceIn(await slotOf(id))));
}

export function editing(start: Editing): Screen {
  return { name: "draft", slot: newDraft(start) };
}

export async function started(game: NewGame): Promise<Screen> {
  const slot = new Slot(await engine.start(game));
  takeUp(slot);
  await slot.save();
  return { name: "game", slot };
}

async function gameIn(slot: Slot): Promise<Screen> {
  takeUp(slot, await engine.resume(sourceIn(slot)));
  return { name: "game", slot };
}

/** An unfinished game is saved and goes on. Any other record is stepped through. */
export async function recordOpened(source: Source, over: string): Promise<Screen> {
  const saved = await engine.unfinishedGame(source);
  return saved ? gameIn(await Slot.add(saved)) : reviewed(source, over);
}

export async function reviewed(record: Source | StoredItem, over: string): Promise<Screen> {
  const source = "id" in record ? sourceIn(await slotOf(record.id)) : record;
  return { name: "review", review: await engine.openRecord(source), over };
}

async function campaignIn(slot: Slot): Promise<Screen> {
  return { name: "campaign", slot, opened: await engine.openCampaign(sourceIn(slot)) };
}

export async function founded(founding: NewCampaign): Promise<Screen> {
  const opened = await engine.foundCampaign(founding);
  const slot = new Slot(opened.saved);
  await slot.save();
  return { name: "campaign", slot, opened };
}

export async function campaignOpened(source: Source): Promise<Screen> {
  const opened = await engine.openCampaign(source);
  return { name: "campaign", slot: await Slot.add(opened.saved), opened };
}

export async function battleIn(slot: Slot): Promise<Screen> {
  const saved = await engine.playCampaign(slot.saved.text);
  if (!saved) return campaignIn(slot);
  if (!slot.saved.hasBattle) await slot.save(saved);
  takeUp(slot, saved);
  return { name: "battle", slot };
}

export async function collected(slot: Slot): Promise<Screen> {
  return { name: "campaign", slot, opened: await amend(slot, (text) => engine.collectResult(text)) };
}
