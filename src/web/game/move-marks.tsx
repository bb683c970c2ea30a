import type { JSX } from "preact";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawn, INCH, pathThrough } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { MOVE_TOLERANCE } from "../../rules/standing.ts";
import type { DragPreview } from "../../session/preview.ts";
import type { PublicView } from "../../session/public-view.ts";
import type { Stroke } from "../../session/sketch.ts";
import { Markup } from "../markup.tsx";
import { lengthIn, type Settings, upOf } from "../settings.ts";
import { Caption } from "../table/caption.tsx";
import { tokenOf } from "../table/figures.tsx";

function usedOf(settings: Settings, used: number, allowance: number): string {
  return `${lengthIn(settings, used)} of ${lengthIn(settings, allowance)}`;
}

function MoveRange({ from, inches }: { from: Point; inches: number }): JSX.Element {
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
      <MoveRange from={from} inches={allowance} />
      <path class="way" d={pathThrough([from, to])} />
      <Caption at={to} words={usedOf(settings, inches, allowance)} look={bad ? "bad" : ""} />
    </g>
  );
}

/** Where figures would go, each with its ghost, and whom they would aim at. `look` is the class of the lines. */
export function SketchMarks(props: {
  view: PublicView;
  sketch: readonly Stroke[];
  settings: Settings;
  look: string;
}): JSX.Element {
  const { view, sketch, settings, look } = props;
  const letters = figureLetters(view.roster);
  return (
    <>
      {sketch.map(({ figure, points, facing }, index) => {
        const { x, y } = drawn(points[points.length - 1]);
        return (
          <g key={index}>
            <path class={look} d={pathThrough(points)} />
            <g transform={`translate(${x} ${y})`}>
              {facing !== undefined && (
                <Markup
                  class="ghost upright"
                  svg={tokenOf({ ...view.board.pieces[figure], facing }, view, letters, upOf(settings))}
                />
              )}
              {look !== "way" && <circle class={look} r={0.85 * INCH} />}
            </g>
          </g>
        );
      })}
    </>
  );
}

export function DragMarks({
  view,
  preview,
  settings,
}: {
  view: PublicView;
  preview: DragPreview;
  settings: Settings;
}): JSX.Element {
  const { moves, cost, allowance, breach } = preview;
  const words = Number.isFinite(cost) ? usedOf(settings, cost, allowance) : "No way through";
  return (
    <g class={breach ? "drag bad" : "drag"}>
      <SketchMarks view={view} sketch={moves} settings={settings} look="way" />
      {moves.length > 0 && <Caption at={moves[0]} words={words} look={breach ? "bad" : ""} />}
    </g>
  );
}
