import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isMount } from "../../drawing/emblems.ts";
import { drawFigure } from "../../drawing/figure.ts";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawn, INCH } from "../../drawing/svg.ts";
import type { Piece } from "../../games/common/board.ts";
import { PLAIN_WORDING, type Wording } from "../../games/common/wording.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS } from "../../state/side.ts";
import { Markup } from "../markup.tsx";

/** How a figure is ringed: it may move, it has been picked, or it may be chosen as a target. */
export type Ring = "ready" | "picked" | "target";

export const MOVE_MILLISECONDS = 400;

function transformTo(place: Point): string {
  const { x, y } = drawn(place);
  return `translate(${x}px, ${y}px)`;
}

/** It hugs the base, so that in a rank or a melee it is plain whose it is. */
function Outline({ piece: { base, facing } }: { piece: Piece }): JSX.Element {
  const grown = (inches: number): number => (inches + 0.26) * INCH;
  if ("diameter" in base) return <circle class="ring" r={grown(base.diameter) / 2} />;
  const [width, height] = [grown(base.width), grown(base.depth)];
  return (
    <rect
      class="ring"
      x={-width / 2}
      y={-height / 2}
      width={width}
      height={height}
      rx={3}
      transform={`rotate(${facing})`}
    />
  );
}

function wordingIn({ looks }: PublicView): Wording {
  return { ...PLAIN_WORDING, ...looks };
}

/** A figure's token round the origin. It is drawn as the player sees it, to go in an `upright` group. */
export function tokenOf(piece: Piece, view: PublicView, letters: readonly string[], up: number): string {
  const atOrigin = { ...piece, x: 0, y: 0, facing: piece.facing - up };
  return drawFigure(wordingIn(view), atOrigin, view.roster, letters[piece.id], true);
}

function Figure({
  piece,
  token,
  name,
  way,
  ring,
}: {
  piece: Piece;
  token: string;
  name: string;
  way?: readonly Point[];
  ring?: Ring;
}): JSX.Element {
  const element = useRef<SVGGElement>(null);
  const was = useRef<Point>(piece);
  useLayoutEffect(() => {
    const walked = way && distance(way[0], was.current) < 0.01 && distance(way[way.length - 1], piece) < 0.01;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (walked && !still)
      element.current?.animate(
        { transform: way.map(transformTo) },
        { duration: MOVE_MILLISECONDS, easing: "ease-in-out" },
      );
    was.current = piece;
  }, [piece.x, piece.y]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      ref={element}
      role="button"
      aria-label={name}
      tabindex={0}
      data-piece={piece.id}
      class={`piece ${ring ?? ""}`}
      style={{ transform: transformTo(piece) }}
    >
      <Outline piece={piece} />
      <Markup class="upright" svg={token} />
    </g>
  );
}

/** The figures on the table, bottom first. One may stand on a loose mount, and must not be hidden by it. */
export function piecesOf(view: PublicView): Piece[] {
  const layerOf = ({ id }: Piece): number => (isMount(wordingIn(view), view.roster[id]) ? 0 : 1);
  return view.board.pieces.filter(({ presence }) => presence === "table").sort((a, b) => layerOf(a) - layerOf(b));
}

export function Figures({
  view,
  rings,
  animated,
  up,
}: {
  view: PublicView;
  rings: ReadonlyMap<number, Ring>;
  animated: boolean;
  up: number;
}): JSX.Element {
  const { roster, trails } = view;
  const letters = useMemo(() => figureLetters(roster), [roster]);
  return (
    <g>
      {piecesOf(view).map((piece) => (
        <Figure
          key={piece.id}
          piece={piece}
          token={tokenOf(piece, view, letters, up)}
          name={`${COLOURS[roster[piece.id].side]} ${roster[piece.id].name}`}
          way={animated ? trails.findLast(({ figure }) => figure === piece.id)?.points : undefined}
          ring={rings.get(piece.id)}
        />
      ))}
    </g>
  );
}
