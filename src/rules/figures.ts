import { bestBy, rankedBy } from "../arrays/ranking.ts";
import type { Base } from "../geometry/base.ts";
import { gap } from "../geometry/gap.ts";
import { distance, distanceSquared, type Point } from "../geometry/point.ts";
import { NONE } from "../state/game-state.ts";
import { enemyOf, type Side } from "../state/side.ts";
import type { CommonDraft, CommonFigure, CommonScene } from "./common.ts";
import type { BOTH_SIDES } from "./figure-index.ts";
import type { Breach } from "./ruleset.ts";
import { tieBreak } from "./tie-break.ts";

/** A side's figures that are on the table. */
export function figuresOf<F extends CommonFigure>({ battle, state }: CommonScene<F>, side: Side): readonly F[] {
  return battle.figureIndex.warband(state.figures, side);
}

/** Every figure on the table within some inches of a base, and a few a little further off. They are in order of id. */
export function figuresNear<F extends CommonFigure>(
  { battle, state }: CommonScene<F>,
  base: Base,
  inches: number,
  side: Side | typeof BOTH_SIDES,
  except = NONE,
): readonly F[] {
  return battle.figureIndex.near(state.figures, base, base, base.outer + inches, side, except);
}

/** As `figuresNear`, for a straight line. */
export function figuresAlong<F extends CommonFigure>(
  { battle, state }: CommonScene<F>,
  from: Point,
  to: Point,
  inches: number,
  side: Side | typeof BOTH_SIDES,
  except = NONE,
  alsoExcept = NONE,
): readonly F[] {
  return battle.figureIndex.near(state.figures, from, to, inches, side, except, alsoExcept);
}

export function enemiesOf<F extends CommonFigure>(scene: CommonScene<F>, figure: F): readonly F[] {
  return figuresOf(scene, enemyOf(figure.side));
}

/** Both sides' figures, those of the side that goes first ahead. */
export function inTurnOrder<F extends CommonFigure>(scene: CommonScene<F>): F[] {
  return [...figuresOf(scene, scene.state.first), ...figuresOf(scene, enemyOf(scene.state.first))];
}

/** The figure that an action names, if there is such a figure on the table. */
export function figureOnTable<F extends CommonFigure>({ state }: CommonScene<F>, id: number): F | undefined {
  const figure: F | undefined = state.figures[id];
  return figure?.presence === "table" ? figure : undefined;
}

export function idsOf(figures: readonly CommonFigure[]): number[] {
  return figures.map((figure) => figure.id);
}

export function inMelee(figure: CommonFigure): boolean {
  return figure.foes.length > 0;
}

export function nameOf({ battle }: CommonScene, figure: CommonFigure): string {
  return battle.roster[figure.id].name;
}

/** A breach whose message is about one figure, as in "Ungar" + "has already moved". */
export function breachBy(scene: CommonScene, figure: CommonFigure, rule: string, cause: string): Breach {
  return { rule, message: `${nameOf(scene, figure)} ${cause}` };
}

export function noSuchFigure(rule: string): Breach {
  return { rule, message: "no such figure can be chosen here" };
}

/** A length for a message, as in 6.25". */
export function exactInches(length: number): string {
  return `${Math.round(length * 100) / 100}"`;
}

export const NO_FOES: readonly number[] = [];

export function disengage(draft: CommonDraft, id: number): void {
  const { foes } = draft.state.figures[id];
  if (foes.length === 0) return;
  for (const foe of foes) {
    const enemy = draft.edit(foe);
    enemy.foes = enemy.foes.filter((other) => other !== id);
  }
  draft.edit(id).foes = NO_FOES;
}

export function middleOf(figures: readonly CommonFigure[]): Point {
  let x = 0;
  let y = 0;
  for (let index = 0; index < figures.length; index++) {
    x += figures[index].base.x;
    y += figures[index].base.y;
  }
  return { x: x / figures.length, y: y / figures.length };
}

export function nearestTo<F extends CommonFigure>(point: Point, figures: readonly F[]): F | undefined {
  let nearest: F | undefined;
  let least = Infinity;
  for (const figure of figures) {
    const squared = distanceSquared(point, figure.base);
    if (squared > least + 1e-6) continue;
    if (nearest && squared > least - 1e-6 && tieBreak(figure.base) < tieBreak(nearest.base)) continue;
    nearest = figure;
    least = squared;
  }
  return nearest;
}

/** Up to `most` figures, the nearest first. */
export function nearestFew<F extends CommonFigure>(point: Point, figures: readonly F[], most: number): F[] {
  return rankedBy(figures, ({ base }) => -distanceSquared(point, base), most);
}

/** The figure with the least gap to a base, less any `bonus`. Gaps are costly, so most are ruled out by their centres. */
export function closestTo<F extends CommonFigure>(
  base: Base,
  figures: readonly F[],
  bonus?: (figure: F) => number,
): F | undefined {
  let atMost = Infinity;
  for (const other of figures)
    atMost = Math.min(atMost, distance(base, other.base) - base.inner - other.base.inner - (bonus?.(other) ?? 0));
  return bestBy(figures, (other) => {
    const extra = bonus?.(other) ?? 0;
    const atLeast = distance(base, other.base) - base.outer - other.base.outer - extra;
    return atLeast > atMost + 1e-3 ? -Infinity : tieBreak(other.base) - (gap(base, other.base) - extra);
  });
}

/** The order in which figures are offered a move: nearest the enemy first, so that they clear the way. */
export function nearestFirst<F extends CommonFigure>(
  scene: CommonScene<F>,
  side: Side,
  figures = figuresOf(scene, side),
): number[] {
  const enemies = figuresOf(scene, enemyOf(side));
  const order = rankedBy(figures, ({ base }) => {
    let nearest = 1e6;
    for (let index = 0; index < enemies.length; index++) {
      const squared = distanceSquared(base, enemies[index].base);
      if (squared < nearest) nearest = squared;
    }
    return tieBreak(base) - nearest;
  });
  return idsOf(order);
}
