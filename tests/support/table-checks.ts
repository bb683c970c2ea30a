// What must be true of any table at any moment, judged from the scenario's own words by the plain geometry.
import type { BaseSize } from "../../src/geometry/base.ts";
import type { Point } from "../../src/geometry/point.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { GameState } from "../../src/state/game-state.ts";
import type { Table } from "../../src/table/table.ts";
import { along, inside, length, meet, meeting, outline, sampledLength, sides } from "./plain-geometry.ts";

/** Just over the overlap that counts as touching. */
const SHRINK = 0.003;

/** A building's walls less its doors, in short lengths. */
function wallsOf(polygon: readonly Point[], doors: readonly Point[]) {
  return sides(polygon).flatMap(([a, b]) => {
    const parts = Math.ceil(length(a, b) * 4);
    return Array.from({ length: parts }, (_, part) => [
      along(a, b, part / parts),
      along(a, b, (part + 1) / parts),
    ]).filter((ends) => ends.every((end) => doors.every((door) => length(end, door) >= 1 - 1e-9)));
  });
}

export function tableChecks(game: Game) {
  const { table } = game.setup.scenario;
  const walls = table.terrain.flatMap((piece) =>
    piece.kind === "building" ? wallsOf(piece.polygon, piece.doors) : [],
  );
  const obstacles = table.terrain.flatMap((piece) => ("line" in piece ? sides(piece.line).slice(0, -1) : []));

  return {
    /** What is wrong with where figures stand, looking only at those that have moved since `before`. */
    misplaced(state: GameState, before: GameState, rebased: ReadonlyMap<number, BaseSize>) {
      const standing = state.figures.filter(({ presence }) => presence === "table");
      const shapeOf = ({ id, base }: (typeof standing)[number]) =>
        outline(rebased.get(id) ?? game.roster[id].base, base, SHRINK, 24);
      return standing
        .filter(({ id, base }) => base !== before.figures[id].base)
        .flatMap((figure) => {
          const shape = shapeOf(figure);
          const near = (point: Point) => length(point, figure.base) < 3;
          const faults = {
            "is off the table": shape.some(({ x, y }) => x < 0 || y < 0 || x > table.width || y > table.depth),
            "is in water": shape.some((corner) => isWater(table, corner)),
            "is astride a wall": [...walls.filter(([end]) => near(end)), ...obstacles].some((line) =>
              meet(shape, line),
            ),
            "overlaps a base": standing.some(
              (other) => other !== figure && near(other.base) && meet(shape, shapeOf(other)),
            ),
          };
          return Object.entries(faults).flatMap(([fault, found]) => (found ? [`figure ${figure.id} ${fault}`] : []));
        });
    },

    /** Whether a way on foot goes through a building's wall or through water. */
    trespasses(from: Point, path: readonly Point[]) {
      return path.some((to, leg) => {
        const start = path[leg - 1] ?? from;
        return (
          walls.some(([a, b]) => length(a, start) < length(start, to) + 1 && meeting(start, to, a, b)) ||
          sampledLength(start, to, (at) => isWater(table, at), 20) > 0
        );
      });
    },
  };
}

function isWater(table: Table, point: Point) {
  const under = (...kinds: string[]) =>
    table.terrain.some((piece) => kinds.includes(piece.kind) && "polygon" in piece && inside(piece.polygon, point));
  return under("water") && !under("bridge", "ford", "road");
}
