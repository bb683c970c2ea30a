import type { JSX, SVGAttributes } from "preact";

/** SVG from `src/drawing`, which escapes all that users typed. */
export function Markup({ svg, ...rest }: { svg: string } & SVGAttributes<SVGGElement>): JSX.Element {
  return <g {...rest} dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** The same, for a whole `svg` element. */
export function Picture({ svg }: { svg: string }): JSX.Element {
  return <div class="picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}
