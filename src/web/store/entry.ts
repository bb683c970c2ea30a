export type Kind = "game" | "campaign" | "draft" | "warband" | "scenario";

/** What a list shows of a saved thing. */
export interface Label {
  readonly kind: Kind;
  readonly name: string;
  /** Enough to tell it from others of its name. */
  readonly about: string;
  /** What its download is called. */
  readonly file: string;
  /** A campaign whose next game has been begun. */
  readonly hasBattle?: boolean;
}

export interface Content {
  /** The file that is downloaded. */
  readonly text: string;
  /** What only its screen needs: an editor's undo list, or a result that is half entered. */
  readonly form?: unknown;
}

export type Saved = Label & Content;

export interface StoredItem extends Label {
  readonly id: string;
  /** It goes up with each write, so a tab can tell that another has written since it read. */
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

export function fileNameFor(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu);
  return `${words?.join("-") ?? "untitled"}.${ending}`;
}
