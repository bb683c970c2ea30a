// What is drawn for a picked figure: where it can go, whom it can attack, and who threatens it.

import { contours } from "d3-contour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pathThrough } from "../../drawing/svg.ts";
import type { Odds } from "../../games/common/controls.ts";
import type { Point } from "../../geometry/point.ts";
import type { Reach } from "../../session/inspection.ts";
import type { PublicView } from "../../session/public-view.ts";
import type { Threat } from "../../session/threats.ts";
import { Caption } from "../table/caption.tsx";

/** Path data round all the places at which it would have so many inches left. */
function outlineOf({ origin, step, size, spare }: Reach, left: number): string {
  const { coordinates } = contours()
    .size([size, size])
    .contour([...spare], left - 0.001);
  const placeOf = ([x, y]: number[]): Point => ({ x: origin.x + (x - 0.5) * step, y: origin.y + (y - 0.5) * step });
  return coordinates.flatMap((rings) => rings.map((ring) => `${pathThrough(ring.map(placeOf))}Z`)).join("");
}

export function ReachMarks({ reach }: { reach: Reach }): JSX.Element {
  const { allowance, shotAllowance } = reach;
  const [whole, shooting] = useMemo(
    () => [outlineOf(reach, 0), shotAllowance ? outlineOf(reach, allowance - shotAllowance) : undefined],
    [reach],
  );
  return (
    <>
      <path class="reach" d={whole} />
      {shooting && <path class="shot-reach" d={shooting} />}
    </>
  );
}

export function ThreatMarks({
  view,
  threats,
  to,
}: {
  view: PublicView;
  threats: readonly Threat[];
  to: Point;
}): JSX.Element {
  return (
    <>
      {threats.map(({ figure, way }) => (
        <path key={figure} class={`threat ${way}`} d={pathThrough([view.board.pieces[figure], to])} />
      ))}
    </>
  );
}

/** On each target, the chance that the first attack on it succeeds. */
export function OddsMarks(props: {
  view: PublicView;
  targets: readonly { figure: number; odds: Odds }[];
}): JSX.Element {
  const { view, targets } = props;
  return (
    <>
      {targets
        .filter(({ figure }, index) => targets.findIndex((other) => other.figure === figure) === index)
        .map(({ figure, odds }) => (
          <Caption
            key={figure}
            at={view.board.pieces[figure]}
            words={`${Math.round(100 * odds.chance)}%`}
            look="odds"
          />
        ))}
    </>
  );
}
