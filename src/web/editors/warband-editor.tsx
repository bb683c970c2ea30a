import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DraftFigure, WarbandDraft } from "../../formats/warband-draft.ts";
import type { WarbandChoices } from "../../session/warband-choices.ts";
import { counted } from "../../text/words.ts";
import { NumberField, Select, TextField } from "../fields.tsx";
import { worker } from "../worker-client.ts";
import { EntryForm } from "./entry-form.tsx";

export function WarbandEditor(props: {
  draft: WarbandDraft;
  onChange: (draft: WarbandDraft) => void;
  children: ComponentChildren;
}): JSX.Element | null {
  const { draft, onChange: setDraft } = props;
  const { figures, list, points } = draft;
  const [found, setFound] = useState<{ draft: WarbandDraft; choices: WarbandChoices }>();
  useLayoutEffect(() => void worker.warbandChoices(draft).then((choices) => setFound({ draft, choices })), [draft]);
  if (!found) return null;
  const { entries, recruits, lists, total, currency } = found.choices;
  // Until the worker has caught up with an entry that was added or removed, the choices are for other places.
  const isCurrent = found.draft.figures.length === figures.length;
  const shown = isCurrent ? figures : found.draft.figures;
  function change(index: number, entry?: DraftFigure): void {
    if (isCurrent) setDraft({ ...draft, figures: entry ? figures.with(index, entry) : figures.toSpliced(index, 1) });
  }
  async function changeList(next: string): Promise<void> {
    const fresh = await worker.newEditorState(draft.ruleset, true, next);
    // Each list has a leader of its own, so a warband of one starts again.
    setDraft({
      ...draft,
      list: next,
      figures: figures.length <= 1 && "warband" in fresh ? fresh.warband.figures : figures,
    });
  }
  return (
    <main class="editor warband">
      <div class="picks">
        <div class="row heading">
          <TextField label="Name" value={draft.name} onType={(name) => setDraft({ ...draft, name })} />
          <TextField
            label="Description"
            value={draft.description}
            onType={(text) => setDraft({ ...draft, description: text || undefined })}
          />
          {list && <Select label="List" value={list} items={lists} onPick={changeList} />}
          <NumberField
            label="Cost limit"
            none="none"
            value={points}
            onType={(limit) => setDraft({ ...draft, points: limit })}
          />
        </div>
        {shown.map((entry, index) => (
          <EntryForm
            key={index}
            entry={entry}
            choices={entries[index]}
            currency={currency}
            onChange={(next) => change(index, next)}
          />
        ))}
      </div>
      <section class="recruits" aria-label="Add a figure" data-keeps-focus>
        <h2>Add a figure</h2>
        {recruits.length === 0 && <p class="note">The warband is full.</p>}
        {recruits.map(({ label, cost, entry, card }) => (
          <button key={label} type="button" onClick={() => setDraft({ ...draft, figures: [...figures, entry] })}>
            <b>
              {label}, {cost} {currency}
            </b>
            <small>
              {[...card.stats.map(({ name, value }) => `${name} ${value}`), ...card.rules.map(({ name }) => name)].join(
                ", ",
              )}
            </small>
          </button>
        ))}
      </section>
      <div class="foot">
        <h2 class={total > (points ?? total) ? "over" : undefined}>
          Cost: {total}
          {points !== undefined && ` of ${points}`} {currency}, {counted(found.choices.figures, "figure")}
        </h2>
        {props.children}
      </div>
    </main>
  );
}
