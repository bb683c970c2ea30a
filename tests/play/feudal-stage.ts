import type { GameRecord } from "../../src/formats/record.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { entry, placed, SCENE, staged } from "./staged.ts";

const FOOT = { diameter: 1 };
const HORSE = { diameter: 1.5 };

export const [LORD, BOWMAN, KNIGHT, SERJEANT, LORDS_HORSE, KNIGHTS_HORSE, MONK, CAPTIVE] = [0, 1, 2, 3, 4, 5, 6, 7];

const ROSTER = [
  entry(0, "Lord", "lord", { base: HORSE, wounds: 2 }),
  entry(0, "Bowman", "bowman", { base: FOOT }),
  entry(1, "Knight", "knight", { base: HORSE, wounds: 2 }),
  entry(1, "Serjeant", "serjeant", { base: FOOT }),
  entry(0, "Lord's horse", "horse", { base: HORSE, cost: 0, extra: "mount" }),
  entry(1, "Knight's horse", "horse", { base: HORSE, cost: 0, extra: "mount" }),
  entry(1, "Monk 1", "monk", { base: FOOT, cost: 0, extra: "monk" }),
  entry(1, "Captive", "captive", { base: FOOT, cost: 0, extra: "captive" }),
];

/** Two riders and two men on foot, Red's at y = 5 and Blue's at y = 15, with the events as the first turn. */
export function feudal(events: readonly GameEvent[], more: Partial<GameRecord> = {}): GameRecord {
  const opening = [
    placed(MONK, 30, 30),
    placed(LORD, 10, 5),
    placed(BOWMAN, 14, 5),
    placed(KNIGHT, 10, 15),
    placed(SERJEANT, 14, 15),
  ];
  const scoring = [{ for: "share", place: { around: { x: 18, y: 18 }, within: 12 } }] as const;
  return staged(events, { ruleset: "feudal", roster: ROSTER, opening, scene: { ...SCENE, scoring }, ...more });
}

/** A roll that passes on `need` or more. */
export function over(purpose: string, figure: number, against: number, results: number[], need: number) {
  return { type: "rolled", purpose, side: ROSTER[figure].side, figure, against, results, low: need, high: 6 } as const;
}

export function condition(figure: number, name: string, on = true): GameEvent {
  return { type: "condition", figures: [figure], condition: name, on };
}

export function unhorsed(figure: number): GameEvent {
  return { type: "based", figure, base: FOOT };
}
