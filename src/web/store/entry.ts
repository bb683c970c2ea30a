import type { Table } from "../../table/table.ts";
import { counted, inches } from "../../text/words.ts";

export type EntryKind = "game" | "campaign" | "draft" | "warband" | "scenario" | "rules";

/** What a list shows of an entry. */
export interface EntryLabel {
  readonly kind: EntryKind;
  readonly name: string;
  /** Enough to tell it from others of its name. */
  readonly about: string;
  /** What its download is called. */
  readonly file: string;
  /** A campaign whose next game has been begun. */
  readonly hasBattle?: boolean;
}

export interface EntryContent {
  /** The file that is downloaded. */
  readonly text: string;
  /** What only its screen needs: an editor's undo list, or a result that is half entered. */
  readonly form?: unknown;
}

export type EntryData = EntryLabel & EntryContent;

export interface StoreEntry extends EntryLabel {
  readonly id: string;
  /** It goes up with each write, so a tab can tell that another has written since it read. */
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly changed: number;
  /** It was begun by a tab that had fallen behind another. */
  readonly isCopy?: boolean;
}

export function fileNameFor(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu);
  return `${words?.join("-") ?? "untitled"}.${ending}`;
}

export function describeTable({ width, depth, terrain }: Table): string {
  return `${inches(width)} by ${inches(depth)}, with ${counted(terrain.length, "piece")} of terrain`;
}
