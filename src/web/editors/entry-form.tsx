import type { JSX } from "preact";
import type { DraftFigure } from "../../formats/warband-draft.ts";
import type { Choice, EntryChoices, KitItem } from "../../session/warband-choices.ts";
import { capitalised } from "../../text/words.ts";
import { StatLine } from "../explain/terms.tsx";
import { Button, Select, TextField } from "../fields.tsx";

interface Props {
  readonly entry: DraftFigure;
  readonly choices?: EntryChoices;
  readonly currency: string;
  /** With nothing, it is removed. */
  readonly onChange: (entry?: DraftFigure) => void;
}

/** Each choice says what it would do to the cost. The present value is offered even if it is not legal. */
function PricedSelect(props: {
  label: string;
  now: string;
  cost: number;
  options: readonly Choice[];
  onPick: (choice: Choice) => void;
}): JSX.Element {
  const { label, now, cost, options } = props;
  const priced = options.map(({ label: name, cost: next }) => {
    const more = next - cost;
    return [name, name === now || more === 0 ? name : `${name} (${more > 0 ? "+" : "−"}${Math.abs(more)})`] as const;
  });
  return (
    <Select
      label={label}
      value={now}
      items={options.some((option) => option.label === now) ? priced : [[now, now], ...priced]}
      onPick={(picked) => options.filter((option) => option.label === picked).forEach(props.onPick)}
    />
  );
}

function KitTick({
  item,
  currency,
  onChange,
}: {
  item: KitItem;
  currency: string;
  onChange: (entry: DraftFigure) => void;
}): JSX.Element {
  const { name, price, description, isHeld, refusal } = item;
  return (
    <label class="tick">
      <input type="checkbox" checked={isHeld} disabled={refusal !== undefined} onChange={() => onChange(item.entry)} />
      <span>
        {name}, {price} {currency}
        <small>{refusal ? `Not now: ${refusal}.` : description}</small>
      </span>
    </label>
  );
}

/** One line of a warband: so many alike figures. */
export function EntryForm({ entry, choices, currency, onChange }: Props): JSX.Element {
  const count = Number(entry.count ?? 1);
  const remove = <Button label="Remove" onPress={() => onChange()} />;
  if (!choices)
    return (
      <fieldset class="entry">
        <legend>{capitalised(String(entry.name ?? entry.troop ?? "A figure"))}</legend>
        <p class="note">These rules do not have this troop, or something that it carries.</p>
        <div class="row">{remove}</div>
      </fieldset>
    );
  const { troop, cost, card, mayGrow, troops, numbers, kit } = choices;
  const pick = (choice: Choice): void => onChange({ ...choice.entry, name: entry.name });
  return (
    <fieldset class="entry">
      <legend>
        {count} × {troop}: {count * cost} {currency}
        {count > 1 && `, at ${cost} each`}
      </legend>
      <div class="row" data-keeps-focus>
        <PricedSelect label="Troop" now={troop} cost={cost} options={troops} onPick={pick} />
        <TextField
          label="Called"
          value={entry.name as string}
          onType={(name) => onChange({ ...entry, name: name || undefined })}
        />
        <Button
          label="−"
          name="One fewer"
          repeats
          disabled={count <= 1}
          onPress={() => onChange({ ...entry, count: count - 1 })}
        />
        <Button
          label="+"
          name="One more"
          repeats
          disabled={!mayGrow}
          onPress={() => onChange({ ...entry, count: count + 1 })}
        />
        {remove}
      </div>
      <StatLine card={card} isInText />
      <div class="folds">
        {kit.map(({ title, items }) => (
          <details key={title}>
            <summary>{title}</summary>
            <div class="kit">
              {items.map((item) => (
                <KitTick key={item.name} item={item} currency={currency} onChange={onChange} />
              ))}
            </div>
          </details>
        ))}
        <details>
          <summary>Own numbers</summary>
          <div class="row">
            {numbers.map(({ name, value, options }) => (
              <PricedSelect key={name} label={name} now={value} cost={cost} options={options} onPick={pick} />
            ))}
          </div>
        </details>
      </div>
    </fieldset>
  );
}
