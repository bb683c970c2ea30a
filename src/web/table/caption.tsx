import type { JSX } from "preact";
import { drawn } from "../../drawing/svg.ts";
import type { Point } from "../../geometry/point.ts";

export function Caption({ at, words, bad }: { at: Point; words: string; bad?: boolean }): JSX.Element {
  const { x, y } = drawn(at);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="upright">
        <text class={bad ? "caption bad" : "caption"}>{words}</text>
      </g>
    </g>
  );
}
