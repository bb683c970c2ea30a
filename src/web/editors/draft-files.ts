// Between files and the editors' drafts, in the worker.

import { FILE_VERSION } from "../../formats/header.ts";
import { makeScenario, parseScenario } from "../../formats/scenario.ts";
import { parseScenarioDraft } from "../../formats/scenario-draft.ts";
import { parseWarband } from "../../formats/warband.ts";
import { draftOf, parseWarbandDraft } from "../../formats/warband-draft.ts";
import { formatOf, partOf } from "../../games/index.ts";
import type { Source } from "../../parsing/source.ts";
import { checkDraft, type DraftCheck } from "../../session/draft-check.ts";
import { rulesFor } from "../rules-in-force.ts";
import { type ParsedFile, readFile } from "../store/labels.ts";
import type { EditorState } from "./drafts.ts";

const USUAL_POINTS = 300;

export function editorStateOf(read: ParsedFile): EditorState {
  if ("warband" in read) return { warband: draftOf(read.warband, rulesFor(read.warband.ruleset).data) };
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

/** A warband that has only its leader, or a bare table. */
export function newEditorState(ruleset: string, isWarband: boolean, list?: string): EditorState {
  const { data } = rulesFor(ruleset);
  if (!isWarband)
    return editorStateOf({ scenario: parseScenario({ name: "My table", content: `ruleset: ${ruleset}` }) });
  const chosen = list ?? formatOf(ruleset).lists(data).at(0);
  const [troop] = partOf(ruleset, "controls").armoury.troops(chosen ?? "", data);
  const figures = [{ troop, count: 1 }];
  return {
    warband: { version: FILE_VERSION, ruleset, name: "My warband", list: chosen, points: USUAL_POINTS, figures },
  };
}

export function checkEditor(form: EditorState): DraftCheck {
  if ("warband" in form)
    return checkDraft(form.warband, (source) => parseWarband(source, rulesFor(form.warband.ruleset)));
  const { history } = form.drawing;
  const scenario = history[history.length - 1];
  return checkDraft(makeScenario(scenario), (source) => parseScenario(source, rulesFor(scenario.ruleset)));
}
