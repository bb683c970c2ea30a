import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { distance, type Point } from "../../geometry/point.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES, withSide } from "../../state/side.ts";
import { centreOf, type Terrain } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";
import { noteAnswer } from "../double-press.ts";
import { Button, type Items, NumberField, Select, TextField } from "../fields.tsx";
import type { DragHandler } from "../table/use-gestures.ts";
import type { GameInfo } from "../worker.ts";
import type { TableDraft } from "./drafts.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { PieceForm } from "./piece-form.tsx";
import { carried, KINDS, leastCorners, makePiece, snapped, squareAt, withDoorToggled } from "./pieces.ts";
import { resized } from "./resizing.ts";
import { ScenarioForm } from "./scenario-form.tsx";

const TOOLS: Items = [
  ["pick", "Pick and move"],
  ...KINDS.map((kind) => [kind, `Draw ${kind}`] as const),
  ["door", "Add or remove a door"],
  ["marker", "Add or remove a loot marker"],
  ...SIDES.map((side) => [COLOURS[side], `Draw ${COLOURS[side]}'s zone`] as const),
];

const HELP: Readonly<Record<string, string>> = {
  pick: "Drag a piece to move it. Tap one to change it, and then drag its corners.",
  door: "Tap a building's wall.",
  marker: "Tap where it lies.",
};

const MOST_UNDOS = 100;

/** A table stays drawable whatever is typed. */
function sideOf(inches: number): number {
  return Math.min(Math.max(inches, 1), 144);
}

export function TableEditor(props: {
  game: GameInfo;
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
    const goesOn = field !== "" && typed.current?.field === field && typed.current.made === scenario;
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
    else if (tool === "marker") {
      const others = scenario.markers.filter((marker) => distance(marker, at) > 1);
      change({ markers: others.length < scenario.markers.length ? others : [...others, snapped(at)] });
    } else if (tool !== "door") redraw({ sketch: [...sketch, snapped(at)] });
    else if (id !== undefined) change(withPiece(id, withDoorToggled(table.terrain[id], at)));
  }

  function finish(corners: readonly Point[]): void {
    const side = SIDES.find((one) => COLOURS[one] === tool);
    const next =
      side === undefined
        ? withTerrain([...table.terrain, makePiece(tool, corners)])
        : { seats: withSide(seats, side, { ...seats[side], zone: { polygon: corners } }) };
    change(next, { tool: "pick", sketch: [] });
    setChosen(table.terrain.length);
  }

  const pieces = table.terrain.map(
    ({ kind, name }, index) => [String(index), `${index + 1}. ${name ?? kind}`] as const,
  );
  const kind = KINDS.find((each) => each === tool);
  return (
    <main class="editor drawing">
      <DrawingBoard scenario={held ?? scenario} picked={picked} sketch={sketch} gestures={{ startDrag, tap }} />
      <div class="picks" data-keeps-focus>
        <div class="row heading">
          <TextField
            label="Name"
            value={scenario.name}
            onType={(name) => type("name", () => ({ ...scenario, name }))}
          />
          {(["width", "depth"] as const).map((key) => (
            <NumberField
              key={key}
              label={`${capitalised(key)}, inches`}
              value={table[key]}
              onType={(inches) => resize(key, inches)}
            />
          ))}
        </div>
        <Select label="Tool" value={tool} items={TOOLS} onPick={(next) => redraw({ tool: next, sketch: [] })} />
        <p class="note">
          {HELP[tool] ?? "Tap each corner in turn, and then finish the shape."} {kind && props.game.terrain[kind]}
        </p>
        <div class="row">
          {!HELP[tool] && (
            <Button
              label="Finish the shape"
              main
              disabled={sketch.length < leastCorners(tool)}
              onPress={() => finish(sketch)}
            />
          )}
          {!HELP[tool] && sketch.length === 0 && (
            <Button
              label="Put one in the middle"
              onPress={() => finish(squareAt(centreOf(table), 6).slice(0, leastCorners(tool) === 2 ? 2 : 4))}
            />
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
        {tool === "pick" && pieces.length > 0 && (
          <Select
            label="Piece"
            value={String(picked ?? "")}
            items={[["", "None"], ...pieces]}
            onPick={(index) => setChosen(index === "" ? undefined : Number(index))}
          />
        )}
        {piece && picked !== undefined && (
          <PieceForm
            piece={piece}
            table={table}
            does={props.game.terrain[piece.kind]}
            onChange={(next, path) => type(path && `${picked} ${path}`, () => withPiece(picked, next))}
            onRemove={() => {
              change(withTerrain(table.terrain.toSpliced(picked, 1)));
              setChosen(undefined);
            }}
          />
        )}
        <ScenarioForm game={props.game} scenario={scenario} onChange={(next, path) => type(path, () => next)} />
      </div>
      <div class="foot">{props.children}</div>
    </main>
  );
}
