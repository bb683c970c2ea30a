// How each screen is made ready, and its address: what follows the # in the page's.
import type { Source } from "../parsing/source.ts";
import { amend } from "./campaign/amend.ts";
import type { NewCampaign, OpenedCampaign } from "./campaign/controller.ts";
import { type EditorState, newDraft } from "./editors/drafts.ts";
import { setOpenGame } from "./open-game.ts";
import type { Review } from "./review/review-screen.tsx";
import type { StoreEntry } from "./store/entry.ts";
import { EntryHandle } from "./store/handle.ts";
import type { NewGame } from "./worker.ts";
import { worker } from "./worker-client.ts";

export const LESSON = "lesson";

export type Screen =
  | { readonly name: "setup" | "saved" | "founding" }
  /** A battle is a campaign's game, and its entry is the campaign's. */
  | { readonly name: "game" | "battle" | "draft"; readonly handle: EntryHandle }
  | { readonly name: "campaign"; readonly handle: EntryHandle; readonly opened: OpenedCampaign }
  | { readonly name: "review"; readonly review: Review; readonly over: string };

/** A record is not kept, so a reload goes back to the screen that it was opened over. */
export function addressOf(screen: Screen): string {
  if (screen.name === "review") return screen.over;
  return "handle" in screen ? `${screen.name}/${screen.handle.id}` : screen.name;
}

async function openEntry(id: string): Promise<EntryHandle> {
  const handle = await EntryHandle.open(id);
  if (!handle) throw new Error("That is no longer saved in this browser.");
  return handle;
}

export async function screenAt(address: string): Promise<Screen> {
  const [name, id] = address.split("/");
  if (name === "saved" || name === "founding") return { name };
  if (name === "game") return gameScreen(await openEntry(id));
  if (name === "campaign" || name === "battle") {
    const handle = await openEntry(id);
    return name === "battle" && handle.saved.hasBattle ? battleScreen(handle) : campaignScreen(handle);
  }
  // A draft is saved from its first change until it is used.
  const handle = name === "draft" && (await EntryHandle.open(id));
  return handle ? { name: "draft", handle } : { name: "setup" };
}

export async function screenFor({ kind, id }: StoreEntry): Promise<Screen> {
  if (kind !== "warband" && kind !== "scenario") return screenAt(`${kind}/${id}`);
  return draftScreen(await worker.openDraft((await openEntry(id)).source));
}

export function draftScreen(start: EditorState): Screen {
  return { name: "draft", handle: newDraft(start) };
}

export async function newGameScreen(game: NewGame): Promise<Screen> {
  const handle = new EntryHandle(await worker.start(game));
  setOpenGame(handle);
  await handle.save();
  return { name: "game", handle };
}

/** Its entry's form marks it, so that it teaches after a reload too. */
export async function lessonScreen(seed: number): Promise<Screen> {
  const handle = new EntryHandle({ ...(await worker.startLesson(seed)), form: LESSON });
  setOpenGame(handle);
  await handle.save();
  return { name: "game", handle };
}

async function gameScreen(handle: EntryHandle): Promise<Screen> {
  setOpenGame(handle, await worker.resume(handle.source));
  return { name: "game", handle };
}

/** An unfinished game is saved and goes on. Any other record is stepped through. */
export async function recordScreen(source: Source, over: string): Promise<Screen> {
  const saved = await worker.unfinishedGame(source);
  return saved ? gameScreen(await EntryHandle.add(saved)) : reviewScreen(source, over);
}

export async function reviewScreen(record: Source | StoreEntry, over: string): Promise<Screen> {
  const source = "id" in record ? (await openEntry(record.id)).source : record;
  return { name: "review", review: await worker.openRecord(source), over };
}

async function campaignScreen(handle: EntryHandle): Promise<Screen> {
  return { name: "campaign", handle, opened: await worker.openCampaign(handle.source) };
}

export async function newCampaignScreen(founding: NewCampaign): Promise<Screen> {
  const opened = await worker.foundCampaign(founding);
  const handle = new EntryHandle(opened.saved);
  await handle.save();
  return { name: "campaign", handle, opened };
}

export async function campaignFileScreen(source: Source): Promise<Screen> {
  const opened = await worker.openCampaign(source);
  return { name: "campaign", handle: await EntryHandle.add(opened.saved), opened };
}

export async function battleScreen(handle: EntryHandle): Promise<Screen> {
  const saved = await worker.playCampaign(handle.saved.text);
  if (!saved) return campaignScreen(handle);
  if (!handle.saved.hasBattle) await handle.save(saved);
  setOpenGame(handle, saved);
  return { name: "battle", handle };
}

export async function settledScreen(handle: EntryHandle): Promise<Screen> {
  return { name: "campaign", handle, opened: await amend(handle, (text) => worker.collectResult(text)) };
}
