import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutRuleIds } from "../parsing/problem.ts";

export type Items = readonly (readonly [value: string, name: string])[];

export function Select({
  label,
  value,
  items,
  onPick,
}: {
  label: string;
  value: string;
  items: Items;
  onPick: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {items.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Button(props: {
  label: string;
  /** For a screen reader, where the label alone would not tell it from others. */
  name?: string;
  onPress: () => void;
  main?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** It is for pressing in a quick run, so a double press counts twice. */
  repeats?: boolean;
  /** The keys that press it from anywhere, with spaces between. */
  keys?: string;
}): JSX.Element {
  return (
    <button
      type="button"
      class={props.main ? "main" : undefined}
      aria-label={props.name}
      aria-pressed={props.pressed}
      aria-keyshortcuts={props.keys}
      title={props.keys && `Key: ${props.keys.split(" ")[0].toUpperCase()}`}
      data-repeats={props.repeats}
      disabled={props.disabled}
      onClick={() => props.onPress()}
    >
      {props.label}
    </button>
  );
}

export function Problem({ text, onClose }: { text?: string; onClose?: () => void }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class="problem about">
      <p role="alert">{withoutRuleIds(text)}</p>
      {onClose && <Button label="×" name="Close the message" onPress={onClose} />}
    </div>
  );
}

export function Tick(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.checked} onChange={() => props.onChange(!props.checked)} />
      {props.label}
    </label>
  );
}

/** Any number of some items, kept in their order. */
export function Ticks(props: {
  legend: string;
  items: Items;
  ticked: readonly string[];
  onChange: (ticked: string[]) => void;
}): JSX.Element {
  const { items, ticked } = props;
  const toggle = (toggled: string): void =>
    props.onChange(items.map(([key]) => key).filter((key) => ticked.includes(key) !== (key === toggled)));
  return (
    <fieldset class="options">
      <legend>{props.legend}</legend>
      {items.map(([key, name]) => (
        <Tick key={key} label={name} checked={ticked.includes(key)} onChange={() => toggle(key)} />
      ))}
    </fieldset>
  );
}

export function TextField({
  label,
  value,
  onType,
}: {
  label: string;
  value?: string;
  onType: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input value={value ?? ""} onInput={({ currentTarget }) => onType(currentTarget.value)} />
    </label>
  );
}

/** It reports each key, since a tap on a button need not leave it. Empty or `usual` is `undefined`, and shown faintly. */
export function NumberField(props: {
  label: string;
  value?: number;
  usual?: number;
  /** What it means to leave it empty. */
  none?: string;
  /** For a screen reader, where the label alone would not tell it from others. */
  name?: string;
  onType: (value?: number) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  const shown = String(props.value ?? props.usual ?? "");
  function show(): void {
    if (input.current) input.current.value = shown;
  }
  // What he is typing is left alone, even if it is taken as another number for now.
  useLayoutEffect(() => void (isTyping.current || show()), [shown]);
  useLayoutEffect(() => {
    isTyping.current = false;
  });
  function typed({ valueAsNumber }: HTMLInputElement): void {
    isTyping.current = true;
    props.onType(Number.isNaN(valueAsNumber) || valueAsNumber === props.usual ? undefined : valueAsNumber);
  }
  return (
    <label class={props.value === undefined ? "field number usual" : "field number"}>
      <span>{props.label}</span>
      <input
        ref={input}
        type="number"
        min={0}
        step="any"
        placeholder={props.none ?? props.usual?.toString()}
        aria-label={props.name}
        onInput={({ currentTarget }) => typed(currentTarget)}
        onBlur={show}
      />
    </label>
  );
}
