import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../../parsing/source.ts";
import { capitalised } from "../../text/words.ts";
import { engine } from "../engine.ts";
import { download } from "../files.ts";
import { type Slot, unsaved } from "../store/slot.ts";
import { useGames } from "../use-games.ts";
import type { Going } from "../use-screen.ts";
import { type Editing, savedDraft } from "./drafts.ts";
import { TableEditor } from "./table-editor.tsx";
import { WarbandEditor } from "./warband-editor.tsx";

type Appraisal = Awaited<ReturnType<typeof engine.appraise>>;

/** An editor, which saves its draft at each change. A draft with faults can still be downloaded. */
export function DraftScreen(props: {
  slot: Slot;
  onUse: (file: Source, side: Editing["side"]) => Promise<Slot>;
  onLeave: Going["goTo"];
}): JSX.Element | null {
  const { slot } = props;
  const [start] = useState(slot.saved.form as Editing);
  const [form, setForm] = useState(start);
  const [appraisal, setAppraisal] = useState<Appraisal>();
  const games = useGames();
  const downloaded = useRef<string | undefined>(undefined);
  /** The buttons wait for this, so that they never act on the draft from before the last key. */
  const latest = useRef<Promise<Appraisal> | undefined>(undefined);

  useLayoutEffect(() => {
    latest.current = engine.appraise(form).then(async (found) => {
      setAppraisal(found);
      if (form !== start) await slot.save(savedDraft(form, found.text));
      return found;
    });
  }, [form]);

  async function use(): Promise<void> {
    const found = await latest.current;
    if (!found || found.problems.length > 0) return;
    await props.onLeave(async () => {
      const file = await props.onUse({ name: slot.saved.file, content: found.text }, form.side);
      // If the file could not be saved, the warning is for that, and as much of the draft as was saved stays.
      if (unsaved.has(file)) slot.abandon();
      else await slot.discard();
      return { name: "setup" };
    });
  }
  async function fetchFile(): Promise<void> {
    downloaded.current = (await latest.current)?.text;
    download(slot.saved.file, downloaded.current ?? "");
  }
  async function cancel(): Promise<void> {
    await latest.current;
    const { text } = slot.saved;
    if (text !== "" && text !== downloaded.current && !confirm("Throw this draft away?")) return;
    await props.onLeave(() => slot.discard().then(() => ({ name: "setup" })));
  }

  const footer = appraisal && (
    <section class="orders">
      <div role="status">
        {appraisal.problems.length === 0 && <p class="legal">It is legal.</p>}
        {appraisal.problems.map((problem) => (
          <p key={problem} class="problem">
            {capitalised(problem)}
          </p>
        ))}
      </div>
      <div class="row">
        <button type="button" class="main" disabled={appraisal.problems.length > 0} onClick={use}>
          Use it
        </button>
        <button type="button" onClick={fetchFile}>
          Download the file
        </button>
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    </section>
  );
  if ("drawing" in form) {
    return (
      <TableEditor drawing={form.drawing} onChange={(drawing) => setForm({ ...form, drawing })}>
        {footer}
      </TableEditor>
    );
  }
  const armoury = games.find(({ id }) => id === form.warband.ruleset)?.armoury;
  if (!armoury) return null;
  return (
    <WarbandEditor
      draft={form.warband}
      armoury={armoury}
      prices={appraisal?.prices}
      onChange={(warband) => setForm({ ...form, warband })}
    >
      {footer}
    </WarbandEditor>
  );
}
