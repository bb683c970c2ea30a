import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { distance, type Point, roundPoint } from "../../geometry/point.ts";
import { nearestOnOutline } from "../../geometry/polygon.ts";
import { COLOURS } from "../../play/summary.ts";
import { capitalised } from "../../play/words.ts";
import type { Appraisal } from "../../session/mustering.ts";
import type { Scenario } from "../../state/scenario.ts";
import { SIDES, withSide } from "../../state/side.ts";
import { DOOR_WIDTH, type Terrain } from "../../table/table.ts";
import { engine } from "../engine.ts";
import { type Items, NumberField, Select, TextField } from "../fields.tsx";
import type { Grip } from "../table/use-gestures.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { carried, KINDS, leastCorners, makePiece, snapped } from "./pieces.ts";
import { type Leaving, Saving } from "./saving.tsx";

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

/** A table stays drawable whatever is typed. */
function sideOf(inches = 36): number {
  return Math.min(Math.max(inches, 1), 144);
}

function withDoorToggled(piece: Terrain, at: Point): Terrain {
  if (piece.kind !== "building") return piece;
  const door = roundPoint(nearestOnOutline(piece.polygon, at));
  const others = piece.doors.filter((other) => distance(other, door) > DOOR_WIDTH / 2);
  return { ...piece, doors: others.length < piece.doors.length ? others : [...others, door] };
}

export function TableEditor({ start, ...leaving }: Leaving & { start: Scenario }): JSX.Element {
  const [history, setHistory] = useState<readonly Scenario[]>([start]);
  const [held, setHeld] = useState<Scenario>();
  const [tool, setTool] = useState("pick");
  const [sketch, setSketch] = useState<readonly Point[]>([]);
  const [chosen, setChosen] = useState<number>();
  const [appraisal, setAppraisal] = useState<Appraisal>();
  const scenario = history[history.length - 1];
  useEffect(() => void engine.appraiseScenario(scenario).then(setAppraisal), [scenario]);

  const { table, seats } = scenario;
  const picked = tool === "pick" && chosen !== undefined && chosen < table.terrain.length ? chosen : undefined;
  const piece = picked === undefined ? undefined : table.terrain[picked];
  const change = (next: Partial<Scenario>): void => setHistory([...history, { ...scenario, ...next }]);
  const withTerrain = (terrain: readonly Terrain[]): Scenario => ({ ...scenario, table: { ...table, terrain } });
  const withPiece = (index: number, next: Terrain): Scenario => withTerrain(table.terrain.with(index, next));

  function grip(id: number | undefined, from: Point): Grip | undefined {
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
    if (tool === "pick") setChosen(id !== undefined && id < 0 ? chosen : id);
    else if (tool !== "door") setSketch([...sketch, snapped(at)]);
    else if (id !== undefined) change(withPiece(id, withDoorToggled(table.terrain[id], at)));
  }

  function takeUp(next: string): void {
    setTool(next);
    setSketch([]);
  }

  function finish(): void {
    const side = SIDES.find((one) => COLOURS[one] === tool);
    if (side === undefined) change(withTerrain([...table.terrain, makePiece(tool, sketch)]));
    else change({ seats: withSide(seats, side, { ...seats[side], zone: { polygon: sketch } }) });
    setChosen(table.terrain.length);
    takeUp("pick");
  }

  return (
    <main class="game editor">
      <DrawingBoard
        key={`${table.width} ${table.depth}`}
        scenario={held ?? scenario}
        picked={picked}
        sketch={sketch}
        gestures={{ grip, tap }}
      />
      <aside>
        <TextField label="Name" value={scenario.name} onType={(name) => change({ name })} />
        <div class="row">
          <NumberField
            label="Width"
            value={table.width}
            onType={(width) => change({ table: { ...table, width: sideOf(width) } })}
          />
          <NumberField
            label="Depth"
            value={table.depth}
            onType={(depth) => change({ table: { ...table, depth: sideOf(depth) } })}
          />
          <NumberField label="Turns" value={scenario.turns} onType={(turns = start.turns) => change({ turns })} />
        </div>
        <Select label="Tool" value={tool} items={TOOLS} onPick={takeUp} />
        <p class="note">{HELP[tool] ?? "Tap each corner in turn, and then finish the shape."}</p>
        <div class="row">
          {!HELP[tool] && (
            <button type="button" class="main" disabled={sketch.length < leastCorners(tool)} onClick={finish}>
              Finish the shape
            </button>
          )}
          <button
            type="button"
            disabled={history.length === 1 && sketch.length === 0}
            onClick={() => (sketch.length > 0 ? setSketch(sketch.slice(0, -1)) : setHistory(history.slice(0, -1)))}
          >
            Undo
          </button>
          <button type="button" onClick={() => change(withTerrain([]))}>
            Clear the terrain
          </button>
        </div>
        {piece && picked !== undefined && (
          <section class="card">
            <h3>{capitalised(piece.kind)}</h3>
            <TextField
              label="Called"
              value={piece.name}
              onType={(name) => change(withPiece(picked, { ...piece, name: name || undefined }))}
            />
            {"height" in piece && (
              <NumberField
                label="Height"
                value={piece.height}
                onType={(height = 1) => change(withPiece(picked, { ...piece, height }))}
              />
            )}
            <button
              type="button"
              onClick={() => {
                change(withTerrain(table.terrain.toSpliced(picked, 1)));
                setChosen(undefined);
              }}
            >
              Remove
            </button>
          </section>
        )}
        <Saving name={scenario.name} appraisal={appraisal} {...leaving} />
      </aside>
    </main>
  );
}
