// What a move or a deployment is meant to do, in a player's words.

import { bestBy } from "../arrays/ranking.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { CommonFigure, CommonScene } from "../rules/common.ts";
import { enemiesOf, nearestTo } from "../rules/figures.ts";
import type { Action, Candidate } from "../rules/ruleset.ts";
import type { Decision } from "../state/game-state.ts";

/** Words for each intent of a menu. A game adds its own to the common ones. */
export type IntentWords = Readonly<Record<string, string>>;

export const COMMON_MOVES: IntentWords = {
  advance: "closes with the enemy",
  "fall-back": "gives ground",
  flank: "works round the flank",
  "go-for-loot": "goes for the loot",
  "line-of-fire": "moves to get a shot",
  leave: "gets away off the table",
  "run-for-edge": "runs for the edge",
  "stand-off": "closes to just outside the enemy's charge",
  support: "goes to back up a friend",
  "take-height": "takes the high ground",
  "take-objective": "makes for the ground that scores",
};

export const COMMON_FORMATIONS: IntentWords = {
  line: "in a line",
  block: "in a close block",
  loose: "in loose order",
  left: "on the left",
  right: "on the right",
};

/** A move that ends further than this from every candidate's end has none of their purposes. */
const MOST_APART = 1.5;

/** What a move to a point is for: the same as the candidate that ends nearest to it. */
export function purposeOfMove(
  words: IntentWords,
  menu: readonly Candidate<Action & { path?: readonly Point[] }>[],
  scene: CommonScene,
  figure: CommonFigure,
  end: Point,
): string {
  const start = figure.base;
  const worded = menu.filter(({ intent }) => intent in words);
  const nearest = bestBy(
    worded,
    ({ action }) => -distance(action.path?.at(-1) ?? start, end),
    -Math.min(MOST_APART, distance(start, end) + 0.1),
  );
  if (nearest) return words[nearest.intent];
  const enemy = nearestTo(start, enemiesOf(scene, figure));
  const gained = enemy ? distance(start, enemy.base) - distance(end, enemy.base) : 0;
  if (Math.abs(gained) < distance(start, end) / 2) return "sidesteps to a better place";
  return `${distance(start, end) > 2 ? "moves" : "edges"} ${gained > 0 ? "toward" : "away from"} the enemy`;
}

export function purposeOfDeployment(words: IntentWords, menu: readonly Candidate[], action: Action): string {
  const intent = menu.find((candidate) => JSON.stringify(candidate.action) === JSON.stringify(action))?.intent ?? "";
  return intent in words ? `Deploy ${words[intent]}` : "Bring the warband on";
}

/** A figure's name as the deciding side would say it. Both warbands may have a figure of that name. */
export function nameForDecidingSide(scene: CommonScene, id: number): string {
  const { side, name } = scene.battle.roster[id];
  return side === (scene.state.pending as Decision).side ? name : `the enemy's ${name}`;
}
