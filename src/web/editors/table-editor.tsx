import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { distance, type Point, roundPoint } from "../../geometry/point.ts";
import { nearestOnOutline } from "../../geometry/polygon.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES, withSide } from "../../state/side.ts";
import { DOOR_WIDTH, type Terrain } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";
import { noteAnswer } from "../double-press.ts";
import { Button, type Items, NumberField, Select, TextField } from "../fields.tsx";
import type { DragHandler } from "../table/use-gestures.ts";
import type { TableDraft } from "./drafts.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { carried, KINDS, leastCorners, makePiece, snapped } from "./pieces.ts";
import { resized } from "./resizing.ts";

const TOOLS: Items = [
  ["pick", "Pick and move"],
  ...KINDS.map((kind) => [kind, `Draw ${kind}`] as const),
  ["door", "Add or remove a door"],
  ...SIDES.map((side) => [COLOURS[side], `Draw ${COLOURS[side]}'s zone`] as const),
];

const HELP: Readonly<Record<string, string>> = {
  pick: "Drag a piece to move it. Tap one to change it, and then drag its corners.",
  door: "Tap a building's wall.",
};

const MOST_UNDOS = 100;

/** A table stays drawable whatever is typed. */
function sideOf(inches: number): number {
  return Math.min(Math.max(inches, 1), 144);
}

function withDoorToggled(piece: Terrain, at: Point): Terrain {
  if (piece.kind !== "building") return piece;
  const door = roundPoint(nearestOnOutline(piece.polygon, at));
  const others = piece.doors.filter((other) => distance(other, door) > DOOR_WIDTH / 2);
  return { ...piece, doors: others.length < piece.doors.length ? others : [...others, door] };
}

export function TableEditor(props: {
  drawing: TableDraft;
  onChange: (drawing: TableDraft) => void;
  children: ComponentChildren;
}): JSX.Element {
  const { history, tool, sketch } = props.drawing;
  const [held, setHeld] = useState<Scenario>();
  const [chosen, setChosen] = useState<number>();
  /** The field that was last typed in, and the table that came of it. */
  const typed = useRef<{ field: string; made: Scenario } | undefined>(undefined);
  const scenario = history[history.length - 1];
  const { table, seats } = scenario;
  const picked = tool === "pick" && chosen !== undefined && chosen < table.terrain.length ? chosen : undefined;
  const piece = picked === undefined ? undefined : table.terrain[picked];
  const redraw = (changes: Partial<TableDraft>): void => props.onChange({ ...props.drawing, ...changes });
  const change = (next: Partial<Scenario>, more?: Partial<TableDraft>): void =>
    redraw({ history: [...history.slice(-MOST_UNDOS), { ...scenario, ...next }], ...more });
  const withTerrain = (terrain: readonly Terrain[]): Scenario => ({ ...scenario, table: { ...table, terrain } });
  const withPiece = (index: number, next: Terrain): Scenario => withTerrain(table.terrain.with(index, next));

  /** The keys typed in one field are one change. So a width of 48 is not reached by way of a table 4" wide. */
  function type(field: string, make: (before: Scenario) => Scenario): void {
    const goesOn = typed.current?.field === field && typed.current.made === scenario;
    const before = goesOn ? history.slice(0, -1) : history.slice(-MOST_UNDOS);
    typed.current = { field, made: make(before[before.length - 1]) };
    redraw({ history: [...before, typed.current.made] });
  }

  function resize(key: "width" | "depth", inches?: number): void {
    type(key, (before) => resized(before, { ...table, [key]: sideOf(inches ?? before.table[key]) }));
  }

  function startDrag(id: number | undefined, from: Point): DragHandler | undefined {
    const index = id !== undefined && id < 0 ? picked : id;
    if (tool !== "pick" || id === undefined || index === undefined) return undefined;
    setChosen(index);
    const moved = (to: Point): Scenario =>
      withPiece(
        index,
        carried(table.terrain[index], snapped({ x: to.x - from.x, y: to.y - from.y }), id < 0 ? -1 - id : undefined),
      );
    const cancel = (): void => setHeld(undefined);
    return {
      move: (to) => setHeld(moved(to)),
      drop(at) {
        cancel();
        change(moved(at));
      },
      cancel,
    };
  }

  function tap(id: number | undefined, _adding: boolean, at: Point): void {
    noteAnswer();
    if (tool === "pick") setChosen(id !== undefined && id < 0 ? chosen : id);
    else if (tool !== "door") redraw({ sketch: [...sketch, snapped(at)] });
    else if (id !== undefined) change(withPiece(id, withDoorToggled(table.terrain[id], at)));
  }

  function finish(): void {
    const side = SIDES.find((one) => COLOURS[one] === tool);
    const next =
      side === undefined
        ? withTerrain([...table.terrain, makePiece(tool, sketch)])
        : { seats: withSide(seats, side, { ...seats[side], zone: { polygon: sketch } }) };
    change(next, { tool: "pick", sketch: [] });
    setChosen(table.terrain.length);
  }

  return (
    <main class="game editor">
      <DrawingBoard
        key={`${table.width} ${table.depth}`}
        scenario={held ?? scenario}
        picked={picked}
        sketch={sketch}
        gestures={{ startDrag, tap }}
      />
      <aside>
        <TextField label="Name" value={scenario.name} onType={(name) => type("name", () => ({ ...scenario, name }))} />
        <div class="row">
          {(["width", "depth"] as const).map((key) => (
            <NumberField
              key={key}
              label={capitalised(key)}
              value={table[key]}
              onType={(inches) => resize(key, inches)}
            />
          ))}
          <NumberField
            label="Turns"
            value={scenario.turns}
            onType={(turns) => type("turns", (before) => ({ ...before, turns: turns ?? before.turns }))}
          />
        </div>
        <Select label="Tool" value={tool} items={TOOLS} onPick={(next) => redraw({ tool: next, sketch: [] })} />
        <p class="note">{HELP[tool] ?? "Tap each corner in turn, and then finish the shape."}</p>
        <div class="row">
          {!HELP[tool] && (
            <Button label="Finish the shape" main disabled={sketch.length < leastCorners(tool)} onPress={finish} />
          )}
          <Button
            label="Undo"
            disabled={history.length === 1 && sketch.length === 0}
            onPress={() =>
              redraw(sketch.length > 0 ? { sketch: sketch.slice(0, -1) } : { history: history.slice(0, -1) })
            }
          />
          <Button label="Clear the terrain" onPress={() => change(withTerrain([]))} />
        </div>
        {piece && picked !== undefined && (
          <section class="card">
            <h3>{capitalised(piece.kind)}</h3>
            <TextField
              label="Called"
              value={piece.name}
              onType={(name) => type(`name ${picked}`, () => withPiece(picked, { ...piece, name: name || undefined }))}
            />
            {"height" in piece && (
              <NumberField
                label="Height"
                value={piece.height}
                onType={(height = 1) => type(`height ${picked}`, () => withPiece(picked, { ...piece, height }))}
              />
            )}
            <Button
              label="Remove"
              onPress={() => {
                change(withTerrain(table.terrain.toSpliced(picked, 1)));
                setChosen(undefined);
              }}
            />
          </section>
        )}
        {props.children}
      </aside>
    </main>
  );
}
