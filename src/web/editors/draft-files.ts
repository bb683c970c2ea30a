// Between files and the editors' drafts, in the engine's worker.
import { makeScenario, parseScenario } from "../../formats/scenario.ts";
import { parseScenarioDraft } from "../../formats/scenario-draft.ts";
import { draftOf, parseWarbandDraft } from "../../formats/warband-draft.ts";
import type { Source } from "../../parsing/source.ts";
import { type Appraisal, appraisalOf, appraiseWarband, type Prices } from "../../session/mustering.ts";
import { type ParsedFile, readFile } from "../store/labels.ts";
import type { Editing } from "./drafts.ts";

export function editingOf(read: ParsedFile): Editing {
  if ("warband" in read) return { warband: draftOf(read.warband) };
  return { drawing: { history: [read.scenario], tool: "pick", sketch: [] } };
}

/** A file with faults opens too, if an editor can hold all of it, as it can any that it wrote. */
export function openDraft(source: Source): Editing {
  try {
    return editingOf(readFile(source));
  } catch (error) {
    const [warband, scenario] = [parseWarbandDraft(source), parseScenarioDraft(source)];
    if (warband) return { warband };
    if (scenario) return editingOf({ scenario });
    throw error;
  }
}

export function appraise(form: Editing): Appraisal & { prices?: Prices } {
  if ("warband" in form) return appraiseWarband(form.warband);
  const { history } = form.drawing;
  return appraisalOf(makeScenario(history[history.length - 1]), parseScenario);
}
