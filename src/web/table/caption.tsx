import type { JSX } from "preact";
import { drawn } from "../../drawing/svg.ts";
import type { Point } from "../../geometry/point.ts";

/** Words on the table, which keep their size and stay upright. `look` has any further classes. */
export function Caption({ at, words, look = "" }: { at: Point; words: string; look?: string }): JSX.Element {
  const { x, y } = drawn(at);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="upright">
        <text class={`caption ${look}`}>{words}</text>
      </g>
    </g>
  );
}
