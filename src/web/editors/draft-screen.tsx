import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../../parsing/source.ts";
import type { DraftCheck } from "../../session/draft-check.ts";
import { capitalised } from "../../text/words.ts";
import { Button } from "../fields.tsx";
import { download } from "../files.ts";
import { type EntryHandle, unsaved } from "../store/handle.ts";
import { useGames } from "../use-games.ts";
import type { Navigation } from "../use-screen.ts";
import { worker } from "../worker-client.ts";
import { type EditorState, savedDraft } from "./drafts.ts";
import { TableEditor } from "./table-editor.tsx";
import { WarbandEditor } from "./warband-editor.tsx";

/** An editor, which saves its draft at each change. A draft with faults can still be downloaded. */
export function DraftScreen(props: {
  handle: EntryHandle;
  onUse: (file: Source, side: EditorState["side"]) => Promise<EntryHandle>;
  onLeave: Navigation["goTo"];
}): JSX.Element | null {
  const { handle } = props;
  const [start] = useState(handle.saved.form as EditorState);
  const [form, setForm] = useState(start);
  const [check, setCheck] = useState<DraftCheck>();
  const games = useGames();
  const downloaded = useRef<string | undefined>(undefined);
  /** The buttons wait for this, so that they never act on the draft from before the last key. */
  const latest = useRef<Promise<DraftCheck> | undefined>(undefined);

  useLayoutEffect(() => {
    latest.current = worker.checkEditor(form).then(async (found) => {
      setCheck(found);
      if (form !== start) await handle.save(savedDraft(form, found.text));
      return found;
    });
  }, [form]);

  async function use(): Promise<void> {
    const found = await latest.current;
    if (!found || found.problems.length > 0) return;
    await props.onLeave(async () => {
      const file = await props.onUse({ name: handle.saved.file, content: found.text }, form.side);
      // If the file could not be saved, the warning is for that, and as much of the draft as was saved stays.
      if (unsaved.has(file)) handle.abandon();
      else await handle.discard();
      return { name: "setup" };
    });
  }
  async function downloadDraft(): Promise<void> {
    downloaded.current = (await latest.current)?.text;
    download(handle.saved.file, downloaded.current ?? "");
  }
  async function cancel(): Promise<void> {
    await latest.current;
    const { text } = handle.saved;
    if (text !== "" && text !== downloaded.current && !confirm("Throw this draft away?")) return;
    await props.onLeave(() => handle.discard().then(() => ({ name: "setup" })));
  }

  const footer = check && (
    <section class="footer" aria-label="The draft">
      <div role="status">
        {check.problems.length === 0 && <p class="legal">It is legal.</p>}
        {check.problems.map((problem) => (
          <p key={problem} class="problem">
            {capitalised(problem)}
          </p>
        ))}
      </div>
      <div class="row">
        <Button label="Use it" main disabled={check.problems.length > 0} onPress={use} />
        <Button label="Download the file" onPress={downloadDraft} />
        <Button label="Cancel" onPress={cancel} />
      </div>
    </section>
  );
  const { ruleset } = "drawing" in form ? form.drawing.history[0] : form.warband;
  const game = games.find(({ id }) => id === ruleset);
  if (!game) return null;
  return "drawing" in form ? (
    <TableEditor game={game} drawing={form.drawing} onChange={(drawing) => setForm({ ...form, drawing })}>
      {footer}
    </TableEditor>
  ) : (
    <WarbandEditor draft={form.warband} onChange={(warband) => setForm({ ...form, warband })}>
      {footer}
    </WarbandEditor>
  );
}
