// Points and areas, by their numbers. All are in inches east and north of the south-west corner.

import { Fragment, type JSX } from "preact";
import type { Point } from "../../geometry/point.ts";
import type { Area } from "../../table/area.ts";
import { centreOf, type Table } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";
import { Button, type Items, NumberField, Select } from "../fields.tsx";
import { squareAt } from "./pieces.ts";
import { EDGE_ITEMS } from "./scenario-fields.ts";

/** `path` names the field, so that keys typed in one field are one change. */
export type Change<Value> = (value: Value, path: string) => void;

function PointFields({ name, point, onChange }: { name: string; point: Point; onChange: Change<Point> }): JSX.Element {
  return (
    <>
      {(["x", "y"] as const).map((key) => {
        const onType = (value = 0): void => onChange({ ...point, [key]: value }, `${name} ${key}`);
        return (
          <NumberField
            key={key}
            label={key === "x" ? "Inches east" : "Inches north"}
            name={`${name}: inches ${key === "x" ? "east" : "north"}`}
            value={point[key]}
            onType={onType}
          />
        );
      })}
    </>
  );
}

export function PointsField(props: {
  label: string;
  points: readonly Point[];
  least?: number;
  table: Table;
  onChange: Change<readonly Point[]>;
}): JSX.Element {
  const { label, points, least = 0, onChange } = props;
  const last = points.at(-1);
  const added = last ? { x: last.x + 2, y: last.y } : centreOf(props.table);
  return (
    <div class="points" data-keeps-focus>
      {points.map((point, index) => (
        <div key={index} class="row">
          <span>
            {label} {index + 1}
          </span>
          <PointFields
            name={`${label} ${index + 1}`}
            point={point}
            onChange={(next, path) => onChange(points.with(index, next), path)}
          />
          <Button
            label="×"
            name={`Remove ${label.toLowerCase()} ${index + 1}`}
            disabled={points.length <= least}
            onPress={() => onChange(points.toSpliced(index, 1), "")}
          />
        </div>
      ))}
      <Button label={`Add a ${label.toLowerCase()}`} onPress={() => onChange([...points, added], "")} />
    </div>
  );
}

const SHAPES: Items = [
  ["edge", "A strip along an edge"],
  ["around", "A circle"],
  ["terrain", "On or near terrain"],
  ["polygon", "An outline"],
];

export function AreaField({
  label,
  area,
  table,
  isPart,
  onChange,
}: {
  label: string;
  area: Area;
  isPart?: boolean;
  table: Table;
  onChange: Change<Area>;
}): JSX.Element {
  const middle = centreOf(table);
  const another = (parts: readonly Area[]): JSX.Element => (
    <Button
      label="Add a part"
      name={`Add a part: ${label}`}
      onPress={() => onChange({ parts: [...parts, { polygon: squareAt(middle, 10) }] }, "")}
    />
  );
  if ("parts" in area) {
    const { parts } = area;
    const without = (index: number): Area =>
      parts.length === 2 ? parts[1 - index] : { parts: parts.toSpliced(index, 1) };
    return (
      <>
        {parts.map((part, index) => (
          <Fragment key={index}>
            <AreaField
              isPart
              label={`${label}, part ${index + 1}`}
              area={part}
              table={table}
              onChange={(changed, path) => onChange({ parts: parts.with(index, changed) }, path && `${index} ${path}`)}
            />
            <Button label={`Remove part ${index + 1}`} onPress={() => onChange(without(index), "")} />
          </Fragment>
        ))}
        {another(parts)}
      </>
    );
  }
  const pieces = table.terrain.filter((piece) => "polygon" in piece);
  const names = [
    ...new Set([
      ...pieces.flatMap(({ name }) => name ?? []),
      ...pieces.map(({ kind }) => kind),
      ...("terrain" in area ? [area.terrain] : []),
    ]),
  ];
  const blanks: Readonly<Record<string, Area>> = {
    edge: { edge: "own", within: 6 },
    around: { around: middle, within: 6 },
    terrain: { terrain: names[0], within: 0 },
    polygon: { polygon: squareAt(middle, 10) },
  };
  const shapes = SHAPES.filter(([shape]) => shape !== "terrain" || names.length > 0);
  return (
    <>
      <Select
        label={label}
        value={SHAPES.find(([shape]) => shape in area)?.[0] ?? ""}
        items={shapes}
        onPick={(shape) => onChange(blanks[shape], "")}
      />
      {"edge" in area && (
        <Select
          label="Along"
          value={area.edge}
          items={[["own", "Its own edge"], ...EDGE_ITEMS]}
          onPick={(edge) => onChange({ ...area, edge: edge as typeof area.edge }, "")}
        />
      )}
      {"around" in area && (
        <PointFields
          name="Middle"
          point={area.around}
          onChange={(around, path) => onChange({ ...area, around }, path)}
        />
      )}
      {"terrain" in area && (
        <Select
          label="Terrain"
          value={area.terrain}
          items={names.map((name) => [name, capitalised(name)])}
          onPick={(terrain) => onChange({ ...area, terrain }, "")}
        />
      )}
      {"within" in area && (
        <NumberField
          label="Within, inches"
          value={area.within}
          onType={(within = 0) => onChange({ ...area, within }, "within")}
        />
      )}
      {"polygon" in area && (
        <PointsField
          label="Corner"
          points={area.polygon}
          least={3}
          table={table}
          onChange={(polygon, path) => onChange({ polygon }, path)}
        />
      )}
      {!isPart && another([area])}
    </>
  );
}
