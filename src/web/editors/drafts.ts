import type { WarbandDraft } from "../../formats/warband-draft.ts";
import type { Point } from "../../geometry/point.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Side } from "../../state/side.ts";
import { counted } from "../../text/words.ts";
import { describeTable, type EntryData, fileNameFor } from "../store/entry.ts";
import { EntryHandle } from "../store/handle.ts";

export interface TableDraft {
  /** The table after each change that can be undone. The last is the table now. */
  readonly history: readonly Scenario[];
  readonly tool: string;
  /** The corners of a shape that is being drawn. */
  readonly sketch: readonly Point[];
}

/** All that is in an editor, and the side that a warband is for. */
export type EditorState = ({ readonly warband: WarbandDraft } | { readonly drawing: TableDraft }) & {
  readonly side?: Side;
};

export function savedDraft(form: EditorState, text: string): EntryData {
  const { name, about } = "warband" in form ? warbandLabel(form.warband) : tableLabel(form.drawing);
  return { kind: "draft", name: name.trim() || "Untitled", about, file: fileNameFor(name, "yaml"), text, form };
}

export function newDraft(start: EditorState): EntryHandle {
  return new EntryHandle(savedDraft(start, ""));
}

function warbandLabel({ name, figures }: WarbandDraft): Pick<EntryData, "name" | "about"> {
  const count = figures.reduce((sum, entry) => sum + Number(entry.count ?? 1), 0);
  return { name, about: `A warband of ${counted(count, "figure")}.` };
}

function tableLabel({ history }: TableDraft): Pick<EntryData, "name" | "about"> {
  const { name, table } = history[history.length - 1];
  return { name, about: `A table of ${describeTable(table)}.` };
}
