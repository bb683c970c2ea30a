import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DraftFigure, WarbandDraft } from "../../formats/warband-draft.ts";
import type { Armoury } from "../../games/common/controls.ts";
import type { Prices } from "../../session/draft-check.ts";
import { capitalised, spelledOut } from "../../text/words.ts";
import { Button, type Items, NumberField, Select, TextField } from "../fields.tsx";
import { bringIntoView } from "../in-view.ts";

function itemsOf(ids: readonly string[]): Items {
  return ids.map((id) => [id, capitalised(spelledOut(id))]);
}

function Kit({
  label,
  held,
  known,
  onChange,
}: {
  label: string;
  held: readonly string[];
  known: readonly string[];
  onChange: (held?: string[]) => void;
}): JSX.Element {
  return (
    <div class="row">
      {held.map((item) => (
        <button
          key={item}
          type="button"
          class="chip"
          aria-label={`Remove ${spelledOut(item)}`}
          onClick={() => onChange(held.length > 1 ? held.filter((other) => other !== item) : undefined)}
        >
          {spelledOut(item)} ×
        </button>
      ))}
      <select
        aria-label={`Add ${label}`}
        value=""
        onChange={({ currentTarget }) => onChange([...held, currentTarget.value])}
      >
        <option value="">Add {label}…</option>
        {itemsOf(known.filter((item) => !held.includes(item))).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface EntryProps {
  readonly entry: DraftFigure;
  readonly cost: string;
  readonly troops: readonly string[];
  readonly armoury: Armoury;
  readonly onChange: (entry?: DraftFigure) => void;
}

function EntryForm({ entry, cost, troops, armoury, onChange }: EntryProps): JSX.Element {
  const troop = String(entry.troop ?? "");
  const set = (key: string, value: DraftFigure[string]): void => onChange({ ...entry, [key]: value });
  const known = troops.includes(troop)
    ? itemsOf(troops)
    : [[troop, capitalised(spelledOut(troop)) || "Your own"] as const, ...itemsOf(troops)];
  return (
    <fieldset class="entry">
      <legend>{cost}</legend>
      <div class="row">
        <Select label="Troop" value={troop} items={known} onPick={(next) => set("troop", next)} />
        <NumberField label="Count" value={entry.count as number} usual={1} onType={(count) => set("count", count)} />
        <TextField label="Called" value={entry.name as string} onType={(name) => set("name", name || undefined)} />
        <Button label="Remove" onPress={() => onChange()} />
      </div>
      <div class="row">
        {Object.entries(armoury.numbers).map(([key, usual]) => (
          <NumberField
            key={key}
            label={capitalised(key)}
            value={entry[key] as number}
            usual={usual[troop]}
            onType={(value) => set(key, value)}
          />
        ))}
        {Object.entries(armoury.kit).map(([key, items]) => (
          <Kit
            key={key}
            label={key}
            held={(entry[key] ?? []) as string[]}
            known={items}
            onChange={(held) => set(key, held)}
          />
        ))}
      </div>
      {armoury.innate[troop] && <p class="note">{armoury.innate[troop]}</p>}
    </fieldset>
  );
}

export function WarbandEditor(props: {
  draft: WarbandDraft;
  armoury: Armoury;
  prices?: Prices;
  onChange: (draft: WarbandDraft) => void;
  children: ComponentChildren;
}): JSX.Element {
  const { draft, armoury, prices, onChange: setDraft } = props;
  const { figures, list } = draft;
  const entries = useRef<HTMLDivElement>(null);
  const listed = useRef(figures.length);
  useEffect(() => {
    if (figures.length > listed.current) bringIntoView(entries.current?.lastElementChild ?? null);
    listed.current = figures.length;
  }, [figures.length]);
  const troops = armoury.troops[list ?? ""];
  const priced = (cost?: number): string => `${cost ?? "?"} ${prices?.currency ?? ""}`;
  return (
    <main class="game editor">
      <div class="picks" ref={entries}>
        {figures.map((entry, index) => (
          <EntryForm
            key={index}
            entry={entry}
            cost={priced(prices?.costs[index])}
            troops={troops}
            armoury={armoury}
            onChange={(next) =>
              setDraft({ ...draft, figures: next ? figures.with(index, next) : figures.toSpliced(index, 1) })
            }
          />
        ))}
      </div>
      <aside>
        <h2>Cost: {priced(prices?.costs.reduce<number>((sum, cost) => sum + (cost ?? 0), 0))}</h2>
        <TextField label="Name" value={draft.name} onType={(name) => setDraft({ ...draft, name })} />
        <TextField
          label="Description"
          value={draft.description}
          onType={(text) => setDraft({ ...draft, description: text || undefined })}
        />
        {list && (
          <Select
            label="List"
            value={list}
            items={itemsOf(Object.keys(armoury.troops))}
            onPick={(next) => setDraft({ ...draft, list: next })}
          />
        )}
        <NumberField label="Cost limit" value={draft.points} onType={(points) => setDraft({ ...draft, points })} />
        <Button
          label="Add figures"
          onPress={() =>
            setDraft({ ...draft, figures: [...figures, { troop: figures.at(-1)?.troop ?? troops[0], count: 1 }] })
          }
        />
        {props.children}
      </aside>
    </main>
  );
}
