// Between files and the editors' drafts, in the worker.
import { makeScenario, parseScenario } from "../../formats/scenario.ts";
import { parseScenarioDraft } from "../../formats/scenario-draft.ts";
import { draftOf, parseWarbandDraft } from "../../formats/warband-draft.ts";
import type { Source } from "../../parsing/source.ts";
import { checkDraft, checkWarbandDraft, type DraftCheck } from "../../session/draft-check.ts";
import { type ParsedFile, readFile } from "../store/labels.ts";
import type { EditorState } from "./drafts.ts";

export function editorStateOf(read: ParsedFile): EditorState {
  if ("warband" in read) return { warband: draftOf(read.warband) };
  return { drawing: { history: [read.scenario], tool: "pick", sketch: [] } };
}

/** A file with faults opens too, if an editor can hold all of it, as it can any that it wrote. */
export function openDraft(source: Source): EditorState {
  try {
    return editorStateOf(readFile(source));
  } catch (error) {
    const [warband, scenario] = [parseWarbandDraft(source), parseScenarioDraft(source)];
    if (warband) return { warband };
    if (scenario) return editorStateOf({ scenario });
    throw error;
  }
}

export function checkEditor(form: EditorState): DraftCheck {
  if ("warband" in form) return checkWarbandDraft(form.warband);
  const { history } = form.drawing;
  return checkDraft(makeScenario(history[history.length - 1]), parseScenario);
}
