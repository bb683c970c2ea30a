import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFigure } from "../../drawing/figure.ts";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawn, INCH } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Piece } from "../../play/board.ts";
import { COLOURS } from "../../play/summary.ts";
import type { Picture } from "../../session/picture.ts";
import { Markup } from "../markup.tsx";

/** How a figure is ringed: it may move, it has been picked, or it may be chosen as a target. */
export type Ring = "ready" | "picked" | "target";

export const MOVE_MILLISECONDS = 400;

function transformTo(place: Point): string {
  const { x, y } = drawn(place);
  return `translate(${x}px, ${y}px)`;
}

export function radiusOf({ base }: Piece): number {
  return "diameter" in base ? base.diameter / 2 : Math.hypot(base.width, base.depth) / 2;
}

/** A figure's token round the origin. It is drawn as the player sees it, to go in an `upright` group. */
export function tokenOf(piece: Piece, { roster }: Picture, letters: readonly string[], up: number): string {
  return drawFigure({ ...piece, x: 0, y: 0, facing: piece.facing - up }, roster, letters[piece.id], true);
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
      tabindex={ring ? 0 : -1}
      data-piece={piece.id}
      class={`piece ${ring ?? ""}`}
      style={{ transform: transformTo(piece) }}
    >
      <circle class="ring" r={(radiusOf(piece) + 0.08) * INCH} />
      <Markup class="upright" svg={token} />
    </g>
  );
}

export function Figures({
  picture,
  rings,
  animated,
  up,
}: {
  picture: Picture;
  rings: ReadonlyMap<number, Ring>;
  animated: boolean;
  up: number;
}): JSX.Element {
  const { roster, board, trails } = picture;
  const letters = useMemo(() => figureLetters(roster), [roster]);
  const pieces = board.pieces
    .filter(({ presence }) => presence === "table")
    // Figures may stand on a loose mount, and must not be hidden by it.
    .toSorted((a, b) => Number(roster[b.id].extra === "mount") - Number(roster[a.id].extra === "mount"));
  return (
    <g>
      {pieces.map((piece) => (
        <Figure
          key={piece.id}
          piece={piece}
          token={tokenOf(piece, picture, letters, up)}
          name={`${COLOURS[roster[piece.id].side]} ${roster[piece.id].name}`}
          way={animated ? trails.findLast(({ figure }) => figure === piece.id)?.points : undefined}
          ring={rings.get(piece.id)}
        />
      ))}
    </g>
  );
}
