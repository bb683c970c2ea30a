import type { JSX } from "preact";
import type { Field, Variant } from "../../games/common/scenario-fields.ts";
import type { Point } from "../../geometry/point.ts";
import { withoutBlanks } from "../../parsing/blanks.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import type { Area } from "../../table/area.ts";
import { Button, type Items, NumberField, Select, TextField, Tick } from "../fields.tsx";
import { AreaField, type Change, PointsField } from "./shape-fields.tsx";

interface Props<Value> {
  readonly value: Value;
  readonly scenario: Scenario;
  readonly onChange: Change<Value>;
}

/** Some keys of a scenario, or of something in it. */
export function FieldEditor<Value extends object>({
  fields,
  value,
  scenario,
  onChange,
}: Props<Value> & { fields: readonly Field[] }): JSX.Element {
  return (
    <div class="row fields">
      {fields.map((field) => (
        <>
          <Control
            key={field.key}
            field={field}
            scenario={scenario}
            value={(value as Record<string, unknown>)[field.key]}
            onChange={(next, path) =>
              onChange(withoutBlanks({ ...value, [field.key]: next }), path && `${field.key} ${path}`)
            }
          />
          {field.help && <p class="note">{field.help}</p>}
        </>
      ))}
    </div>
  );
}

function Control({ field, value, scenario, onChange }: Props<unknown> & { field: Field }): JSX.Element {
  const { label } = field;
  const { table, seats } = scenario;
  function select(items: Items, none: string | undefined, read: (picked: string) => unknown): JSX.Element {
    const all: Items = none === undefined ? items : [["", none], ...items];
    return (
      <Select
        label={label}
        value={String(value ?? "")}
        items={all}
        onPick={(picked) => onChange(picked === "" ? undefined : read(picked), "")}
      />
    );
  }
  switch (field.kind) {
    case "text":
      return <TextField label={label} value={value as string} onType={(text) => onChange(text, "text")} />;
    case "switch":
      return <Tick label={label} checked={value === true} onChange={(isOn) => onChange(isOn || undefined, "")} />;
    case "number":
      return (
        <NumberField
          label={label}
          none={field.none}
          value={value as number}
          onType={(typed) => onChange(field.none ? typed : (typed ?? value), "number")}
        />
      );
    case "numbers":
      return (
        <NumbersField
          label={label}
          numbers={value as number[] | undefined}
          count={scenario.markers.length}
          onChange={onChange}
        />
      );
    case "side":
      return select(
        SIDES.map((side) => [String(side), `${COLOURS[side]} (${seats[side].role})`]),
        field.none,
        Number,
      );
    case "choice":
      return select(field.items, field.none, String);
    case "area":
      return <AreaField label={label} area={value as Area} table={table} onChange={onChange} />;
    case "points":
      return <PointsField label={label} points={value as Point[]} table={table} onChange={onChange} />;
    case "group":
      return (
        <div class="group">
          <Tick
            label={label}
            checked={value !== undefined}
            onChange={(isOn) => onChange(isOn ? field.blank : undefined, "")}
          />
          {value !== undefined && (
            <FieldEditor fields={field.fields} value={value as object} scenario={scenario} onChange={onChange} />
          )}
        </div>
      );
    case "list":
      return (
        <ListField
          label={label}
          variants={field.variants}
          value={(value ?? []) as Entry[]}
          scenario={scenario}
          onChange={onChange}
        />
      );
  }
}

/** A number for each marker, or none at all. */
function NumbersField(props: {
  label: string;
  numbers?: readonly number[];
  count: number;
  onChange: Change<unknown>;
}): JSX.Element {
  const { label, numbers, count, onChange } = props;
  const filled = Array.from({ length: count }, (_, index) => numbers?.[index] ?? 1);
  return (
    <div class="group row">
      <Tick
        label={label}
        checked={numbers !== undefined}
        onChange={(isOn) => onChange(isOn ? filled : undefined, "")}
      />
      {numbers &&
        filled.map((_, index) => (
          <NumberField
            key={index}
            label={`Value ${index + 1}`}
            value={numbers[index]}
            onType={(typed = 0) => onChange(filled.with(index, typed), String(index))}
          />
        ))}
    </div>
  );
}

interface Entry {
  readonly for: string;
}

function ListField(
  props: Props<readonly Entry[]> & { label: string; variants: Readonly<Record<string, Variant>> },
): JSX.Element {
  const { label, variants, value: entries, scenario, onChange } = props;
  return (
    <div class="group" data-keeps-focus>
      {entries.map((entry, index) => (
        <fieldset key={index}>
          <legend>{variants[entry.for].label}</legend>
          <FieldEditor
            fields={variants[entry.for].fields}
            value={entry}
            scenario={scenario}
            onChange={(next, path) => onChange(entries.with(index, next), path && `${index} ${path}`)}
          />
          <Button
            label="Remove"
            name={`Remove: ${variants[entry.for].label}`}
            onPress={() => onChange(entries.toSpliced(index, 1), "")}
          />
        </fieldset>
      ))}
      <Select
        label={label}
        value=""
        items={[["", "Add one…"], ...Object.entries(variants).map(([id, variant]) => [id, variant.label] as const)]}
        onPick={(id) => onChange([...entries, { for: id, ...variants[id].blank }], "")}
      />
    </div>
  );
}
