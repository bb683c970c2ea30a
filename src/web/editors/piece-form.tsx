import type { JSX } from "preact";
import type { Table, Terrain } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";
import { Button, NumberField, TextField } from "../fields.tsx";
import { cornersOf, leastCorners, withCorners } from "./pieces.ts";
import { type Change, PointsField } from "./shape-fields.tsx";

/** One piece of terrain, by its numbers. `does` is what it means in play. */
export function PieceForm(props: {
  piece: Terrain;
  table: Table;
  does: string;
  onChange: Change<Terrain>;
  onRemove: () => void;
}): JSX.Element {
  const { piece, table, onChange } = props;
  return (
    <section class="card">
      <div class="about">
        <h3>{capitalised(piece.kind)}</h3>
        <Button label="Remove" onPress={props.onRemove} />
      </div>
      <p class="note">{props.does}</p>
      <div class="row">
        <TextField
          label="Called"
          value={piece.name}
          onType={(name) => onChange({ ...piece, name: name || undefined }, "name")}
        />
        {"height" in piece && (
          <NumberField
            label="Height, inches"
            value={piece.height}
            onType={(height = 1) => onChange({ ...piece, height }, "height")}
          />
        )}
      </div>
      <details>
        <summary>Corners{piece.kind === "building" && " and doors"}</summary>
        <PointsField
          label="Corner"
          points={cornersOf(piece)}
          least={leastCorners(piece.kind)}
          table={table}
          onChange={(corners, path) => onChange(withCorners(piece, corners), path)}
        />
        {piece.kind === "building" && (
          <PointsField
            label="Door"
            points={piece.doors}
            table={table}
            onChange={(doors, path) => onChange({ ...piece, doors }, path)}
          />
        )}
      </details>
    </section>
  );
}
