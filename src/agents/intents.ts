// What a move or a deployment is meant to do, in a player's words.
import { distance, type Point } from "../geometry/point.ts";
import type { FieldScene } from "../rules/field.ts";
import { bestBy } from "../rules/ranking.ts";
import type { Action, Candidate } from "../rules/ruleset.ts";
import type { Decision } from "../state/game-state.ts";

const MOVES: Readonly<Record<string, string>> = {
  advance: "closes with the enemy",
  "carry-loot": "makes for home with the loot",
  "carry-off": "makes for home with the prize",
  "face-enemy": "turns to face the enemy",
  "fall-back": "gives ground",
  flank: "works round the flank",
  "follow-guards": "follows the guards",
  "go-for-loot": "goes for the loot",
  "go-round": "goes round the melee",
  "line-of-fire": "moves to get a shot",
  "line-up-charge": "lines up a charge",
  remount: "goes to remount",
  search: "goes to look for the captive",
  "shoot-and-retire": "gives ground, and keeps a shot",
  "stand-off": "closes to just outside the enemy's charge",
  support: "goes to back up a friend",
  "take-cover": "takes cover",
  "take-height": "takes the high ground",
  "take-objective": "makes for the ground that scores",
};

const FORMATIONS: Readonly<Record<string, string>> = {
  line: "in a line",
  block: "in a close block",
  loose: "in loose order",
  left: "on the left",
  right: "on the right",
  guard: "in tight squads",
  ring: "in a ring",
};

/** A move that ends further than this from every candidate's end has none of their purposes. */
const MOST_APART = 3;

/** What a move to a point is for: the same as the candidate that ends nearest to it. */
export function purposeOfMove(
  menu: readonly Candidate<Action & { path?: readonly Point[] }>[],
  start: Point,
  end: Point,
  enemy: Point | undefined,
): string {
  const worded = menu.filter(({ intent }) => intent in MOVES);
  const nearest = bestBy(
    worded,
    ({ action }) => -distance(action.path?.at(-1) ?? start, end),
    -Math.min(MOST_APART, distance(start, end) + 0.1),
  );
  if (nearest) return MOVES[nearest.intent];
  const gained = enemy ? distance(start, enemy) - distance(end, enemy) : 0;
  if (Math.abs(gained) < distance(start, end) / 2) return "sidesteps to a better place";
  return gained > 0 ? "edges toward the enemy" : "edges away from the enemy";
}

export function purposeOfDeployment(menu: readonly Candidate[], action: Action): string {
  const intent = menu.find((candidate) => JSON.stringify(candidate.action) === JSON.stringify(action))?.intent ?? "";
  return intent in FORMATIONS ? `Deploy ${FORMATIONS[intent]}` : "Bring the warband on";
}

/** A figure's name as the deciding side would say it. Both warbands may have a figure of that name. */
export function calledBy(scene: FieldScene, id: number): string {
  const { side, name } = scene.battle.roster[id];
  return side === (scene.state.pending as Decision).side ? name : `the enemy's ${name}`;
}
