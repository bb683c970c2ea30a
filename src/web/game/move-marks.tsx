import type { JSX } from "preact";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawn, INCH, pathThrough } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { MOVE_TOLERANCE } from "../../rules/standing.ts";
import type { Picture } from "../../session/picture.ts";
import type { Preview } from "../../session/preview.ts";
import { Markup } from "../markup.tsx";
import { lengthIn, type Settings, upOf } from "../settings.ts";
import { Caption } from "../table/caption.tsx";
import { tokenOf } from "../table/figures.tsx";

/** How far a figure's centre could go over open ground. */
export function Reach({ from, inches }: { from: Point; inches: number }): JSX.Element {
  const { x, y } = drawn(from);
  return <circle class="reach" cx={x} cy={y} r={inches * INCH} />;
}

/** A figure that is being sent straight to a place, as by a teleport. */
export function SendMarks({
  from,
  to,
  allowance,
  settings,
}: {
  from: Point;
  to: Point;
  allowance: number;
  settings: Settings;
}): JSX.Element {
  const inches = distance(from, to);
  const bad = inches > allowance + MOVE_TOLERANCE;
  return (
    <g class={bad ? "drag bad" : "drag"}>
      <Reach from={from} inches={allowance} />
      <path class="way" d={pathThrough([from, to])} />
      <Caption at={to} words={`${lengthIn(settings, inches)} of ${lengthIn(settings, allowance)}`} bad={bad} />
    </g>
  );
}

export function DragMarks({
  picture,
  preview,
  settings,
}: {
  picture: Picture;
  preview: Preview;
  settings: Settings;
}): JSX.Element {
  const { ghosts, cost, allowance, breach } = preview;
  const letters = figureLetters(picture.roster);
  const words = Number.isFinite(cost)
    ? `${lengthIn(settings, cost)} of ${lengthIn(settings, allowance)}`
    : "No way through";
  return (
    <g class={breach ? "drag bad" : "drag"}>
      {ghosts.length === 1 && <Reach from={ghosts[0].points[0]} inches={allowance} />}
      {ghosts.map(({ figure, points, facing, ...end }) => (
        <g key={figure}>
          <path class="way" d={pathThrough(points)} />
          <g transform={`translate(${drawn(end).x} ${drawn(end).y})`}>
            <Markup
              class="ghost upright"
              svg={tokenOf({ ...picture.board.pieces[figure], facing }, picture, letters, upOf(settings))}
            />
          </g>
        </g>
      ))}
      {ghosts.length > 0 && <Caption at={ghosts[0]} words={words} bad={breach !== undefined} />}
    </g>
  );
}
