import { distance } from "../../geometry/point.ts";
import { homeOf } from "../../rules/edges.ts";
import { figuresOf } from "../../rules/figures.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import type { Figure, Scene } from "../../rules/ravenfeast/state.ts";
import { placeFor, strengthIn, termsFor } from "../../rules/scoring.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf, SIDES, type Side } from "../../state/side.ts";
import { whollyInRegion } from "../../table/area.ts";
import { chanceFrom } from "../tactics.ts";

/** What is left of a figure, in points. A wounded one still strikes as hard. */
function remaining({ profile, wounds, fleeing }: Figure): number {
  return profile.cost * (0.3 + (0.7 * wounds) / profile.wounds) * (fleeing ? 0.6 : 1);
}

function strength(scene: Scene, side: Side): number {
  return figuresOf(scene, side).reduce((sum, figure) => sum + remaining(figure), 0);
}

/** How much of the way home each marker has come, added up. */
function lootProgress(scene: Scene, side: Side): number {
  const figures = figuresOf(scene, side);
  const { width, depth } = scene.battle.ground.table;
  const far = Math.max(width, depth);
  let progress = 0;
  for (const figure of figures) {
    if (figure.marker !== NONE) progress += 0.9 - distance(figure.base, homeOf(scene, figure, 0)) / far;
  }
  for (const marker of lyingMarkers(scene)) {
    progress += 0.3 * (1 - Math.min(far, ...figures.map(({ base }) => distance(base, marker))) / far);
  }
  return progress;
}

/** A side's score, with a guess at what its places and loot will add. */
function prospects(scene: Scene, side: Side, turnsLeft: number): number {
  let score = scene.state.terms[side].score;
  for (const { place, points } of termsFor(scene, side, "holding")) {
    const region = placeFor(scene, side, place);
    const own = strengthIn(scene, side, region);
    score += (points * Math.min(turnsLeft, 2) * own) / (own + strengthIn(scene, enemyOf(side), region) + 10);
  }
  for (const { place, timesCost } of termsFor(scene, side, "reaching")) {
    const region = placeFor(scene, side, place);
    const there = figuresOf(scene, side).filter(({ base }) => whollyInRegion(region, base));
    score += (timesCost * there.reduce((sum, figure) => sum + remaining(figure), 0)) / turnsLeft;
  }
  for (const { points } of termsFor(scene, side, "loot")) score += points * lootProgress(scene, side);
  return score;
}

/** About how large a lead in score is decisive in this scenario. */
function scoreScale(scene: Scene): number {
  const { scenario, roster } = scene.battle;
  const warband = roster.reduce((sum, { cost }) => sum + cost, 0) / SIDES.length;
  const sizes = scenario.scoring.map((term) => {
    if (term.for === "holding") return (term.points * scenario.turns) / 3;
    if (term.for === "share") return 100 / 3;
    return term.for === "loot" ? term.points : (term.timesCost * warband) / 3;
  });
  return Math.max(1e-9, ...sizes.map(Math.abs));
}

/** A guess at a side's chance of winning, from the strength left, which counts early, and the score, which counts late. */
export function winningChance(scene: Scene, side: Side): number {
  const { scenario } = scene.battle;
  const enemy = enemyOf(side);
  const turnsLeft = Math.max(scenario.turns - scene.state.turn + 1, 1);
  const late = 1 - turnsLeft / (scenario.turns + 1);
  const own = strength(scene, side);
  const theirs = strength(scene, enemy);
  const upperHand = (own - theirs) / (own + theirs + 1);
  const lead = (prospects(scene, side, turnsLeft) - prospects(scene, enemy, turnsLeft)) / scoreScale(scene);
  return chanceFrom(6 * upperHand * (1 - late * late) + lead * (0.5 + 2 * late));
}
