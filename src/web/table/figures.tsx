import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isMount } from "../../drawing/emblems.ts";
import { figureTooltip } from "../../drawing/figure.ts";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawn, INCH } from "../../drawing/svg.ts";
import type { Piece } from "../../games/common/board.ts";
import { PLAIN_WORDING, type Wording } from "../../games/common/wording.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS } from "../../state/side.ts";
import { Markup } from "../markup.tsx";
import { boardToken } from "./token.ts";

/** How a figure is ringed: it may move, it has been picked, or it may be chosen as a target. */
export type Ring = "ready" | "picked" | "target";

export const MOVE_MILLISECONDS = 400;

function transformTo(place: Point): string {
  const { x, y } = drawn(place);
  return `translate(${x}px, ${y}px)`;
}

/** It hugs the base, so that in a rank or a melee it is plain whose it is. */
function Outline({ piece: { base, facing } }: { piece: Piece }): JSX.Element {
  const grown = (inches: number): number => (inches + 0.34) * INCH;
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

export function wordingIn({ looks }: PublicView): Wording {
  return { ...PLAIN_WORDING, ...looks };
}

/** A figure's token round the origin. It is drawn as the player sees it, to go in an `upright` group. */
export function tokenOf(piece: Piece, view: PublicView, letters: readonly string[], up: number): string {
  const wording = wordingIn(view);
  const token = boardToken(wording, view.roster, { ...piece, facing: piece.facing - up }, letters[piece.id]);
  return figureTooltip(wording, piece, view.roster) + token;
}

/** A figure's token by itself, for a list or a card. */
export function Portrait({ piece, view }: { piece: Piece; view: PublicView }): JSX.Element {
  const { base } = piece;
  const half = (INCH * ("diameter" in base ? base.diameter : Math.max(base.width, base.depth))) / 2 + 4;
  const token = boardToken(wordingIn(view), view.roster, { ...piece, facing: 0 }, figureLetters(view.roster)[piece.id]);
  return (
    <svg class="portrait" aria-hidden="true" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}>
      <Markup svg={token} />
    </svg>
  );
}

function Figure({
  piece,
  token,
  name,
  way,
  ring,
  isTabStop,
}: {
  isTabStop: boolean;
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
      tabindex={isTabStop ? 0 : -1}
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
  const pieces = piecesOf(view);
  // One Tab enters the table, and one leaves it. Keys of their own go from figure to figure.
  const ringed = (ring: Ring): Piece | undefined => pieces.find(({ id }) => rings.get(id) === ring);
  const stop = ringed("picked") ?? ringed("ready") ?? pieces[0];
  return (
    <g>
      {pieces.map((piece) => (
        <Figure
          key={piece.id}
          piece={piece}
          token={tokenOf(piece, view, letters, up)}
          name={`${COLOURS[roster[piece.id].side]} ${roster[piece.id].name}`}
          way={animated ? trails.findLast(({ figure }) => figure === piece.id)?.points : undefined}
          ring={rings.get(piece.id)}
          isTabStop={piece === stop}
        />
      ))}
    </g>
  );
}
