import type { WarbandDraft } from "../../formats/warband-draft.ts";
import type { Point } from "../../geometry/point.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Side } from "../../state/side.ts";
import { counted, inches } from "../../text/words.ts";
import { fileNameFor, type Saved } from "../store/entry.ts";
import { Slot } from "../store/slot.ts";

export interface Drawing {
  /** The table after each change that can be undone. The last is the table now. */
  readonly history: readonly Scenario[];
  readonly tool: string;
  /** The corners of a shape that is being drawn. */
  readonly sketch: readonly Point[];
}

/** All that is in an editor, and the side that a warband is for. */
export type Editing = ({ readonly warband: WarbandDraft } | { readonly drawing: Drawing }) & { readonly side?: Side };

export function savedDraft(form: Editing, text: string): Saved {
  const { name, about } = "warband" in form ? describeWarband(form.warband) : describeTable(form.drawing);
  return { kind: "draft", name: name.trim() || "Untitled", about, file: fileNameFor(name, "yaml"), text, form };
}

export function newDraft(start: Editing): Slot {
  return new Slot(savedDraft(start, ""));
}

function describeWarband({ name, figures }: WarbandDraft): Pick<Saved, "name" | "about"> {
  const count = figures.reduce((sum, entry) => sum + Number(entry.count ?? 1), 0);
  return { name, about: `A warband of ${counted(count, "figure")}.` };
}

function describeTable({ history }: Drawing): Pick<Saved, "name" | "about"> {
  const { name, table } = history[history.length - 1];
  const pieces = counted(table.terrain.length, "piece");
  return { name, about: `A table of ${inches(table.width)} by ${inches(table.depth)}, with ${pieces} of terrain.` };
}
