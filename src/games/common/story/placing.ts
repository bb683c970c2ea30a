import type { Point } from "../../../geometry/point.ts";
import { COLOURS } from "../../../state/side.ts";
import { compass, counted, wrapped } from "../../../text/words.ts";
import { isSameSize } from "../board.ts";
import type { Passage, Story } from "../wording.ts";
import { type EventOf, runOf } from "./moment.ts";

const LIST_WIDTH = 96;

/** A place to the nearest half inch, as (east, north) of the south-west corner. */
export function spot({ x, y }: Point): string {
  return `(${Math.round(x * 2) / 2}, ${Math.round(y * 2) / 2})`;
}

/** A side's figures being set down, as a list to lay them out from. */
export function tellPlacing({ roster, moments }: Story, start: number, first: EventOf<"placed">): Passage {
  const { side, extra } = roster[first.figure];
  const placed = runOf(
    moments,
    start,
    "placed",
    ({ event }) => roster[event.figure].side === side && roster[event.figure].extra === extra,
  );
  const way = compass(first.facing);
  const faces = (figure: number): boolean => !("diameter" in roster[figure].base);
  // Joined by no-break spaces while wrapping, so that a figure stays on one line with its place.
  const entries = placed.map(({ event: { figure, at, facing }, before }) => {
    const afoot = isSameSize(before.pieces[figure].base, roster[figure].base) ? "" : " on foot";
    const own = faces(figure) && compass(facing) !== way ? ` facing ${compass(facing)}` : "";
    return `${roster[figure].name} ${spot(at)}${own}${afoot}`.replaceAll(" ", "\u00a0");
  });
  const list = wrapped(`${entries.join(", ")}.`, LIST_WIDTH, (line) => line.length);
  const facing = faces(first.figure) ? ` facing ${way}` : "";
  const late = moments[start].before.pieces.some(
    ({ id, presence }) => presence !== "reserve" && roster[id].side === side && roster[id].extra === undefined,
  );
  const verb = extra === undefined ? (late ? "brings on more" : "deploys") : `has ${counted(placed.length, extra)}`;
  return {
    lines: [
      `${COLOURS[side]} ${verb}${facing}, in inches east and north of the south-west corner:`,
      ...list.map((line) => `  ${line.replaceAll("\u00a0", " ")}`),
    ],
    length: placed.length,
  };
}
