import { describe, expect, it } from "vitest";
import { tellGame } from "../../src/play/story.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { NONE } from "../../src/state/game-state.ts";
import {
  BOWMAN,
  CAPTIVE,
  condition,
  feudal,
  KNIGHT,
  KNIGHTS_HORSE,
  LORD,
  LORDS_HORSE,
  over,
  SERJEANT,
  unhorsed,
} from "./feudal-stage.ts";
import { moved, placed } from "./staged.ts";

/** What is said of some events, with the indents that they have among themselves. */
function told(...events: GameEvent[]): string[] {
  const lines = tellGame(feudal(events)).split("\n");
  const end = lines.findIndex((line) => line.startsWith("  Figures left:"));
  return lines.slice(lines.indexOf("Turn 1") + 2, end).map((line) => line.slice(2));
}

function dieOf(side: 0 | 1, purpose: string, die: number): GameEvent {
  return { type: "rolled", purpose, side, figure: NONE, against: NONE, results: [die], low: 0, high: 0 };
}

describe("a feudal report", () => {
  it("says who has the Drop, and nothing of how the markers were dealt", () => {
    expect(told(dieOf(0, "deal", 6), dieOf(0, "drop", 3), dieOf(1, "drop", 3), { type: "first", side: 1 })).toEqual([
      "Dice: Red 3, Blue 3. On a tie, Blue has the Drop.",
    ]);
  });

  it("tells a jump, standing up and dismounting with the move", () => {
    expect(
      told(
        condition(BOWMAN, "prone", false),
        over("jump", BOWMAN, NONE, [1], 2),
        over("reroll", BOWMAN, NONE, [4], 2),
        moved(BOWMAN, [[14, 7]]),
        over("jump", SERJEANT, NONE, [1], 2),
        moved(SERJEANT, [[14, 14]]),
        unhorsed(LORD),
        placed(LORDS_HORSE, 10, 5),
        moved(LORD, [[7, 5]]),
      ),
    ).toEqual([
      'Red Bowman stands up, clears an obstacle (rolled 1, re-rolled 4; needs 2+) and moves 2" north.',
      'Blue Serjeant moves 1" south and balks at an obstacle (rolled 1; needs 2+).',
      'Red Lord dismounts and moves 3" west.',
    ]);
  });

  it("tells a shot on one line, down to the rider whose horse it kills", () => {
    expect(
      told(
        { type: "declared", figure: BOWMAN, act: "shoot", target: SERJEANT },
        over("shoot", BOWMAN, SERJEANT, [5], 4),
        over("in-the-way", BOWMAN, NONE, [3], 3),
        over("in-the-way", BOWMAN, KNIGHT, [2], 4),
        over("rider", BOWMAN, KNIGHT, [1], 4),
        over("wound", BOWMAN, KNIGHTS_HORSE, [6], 5),
        { type: "wounded", figure: KNIGHTS_HORSE, by: BOWMAN, woundsLeft: 0 },
        { type: "removed", figure: KNIGHTS_HORSE, presence: "dead", rule: "wound.chart" },
        over("thrown", KNIGHT, BOWMAN, [3], 2),
        unhorsed(KNIGHT),
        condition(KNIGHT, "stunned"),
      ),
    ).toEqual([
      expect.stringMatching(
        /^Red Bowman shoots at Blue Serjeant, 9" away: a hit .*past cover .*stopped by Blue Knight .*on the mount .*a wound .*horse is killed! .*lands on foot, too shaken/,
      ),
    ]);
  });

  it("tells a fight as one passage", () => {
    expect(
      told(
        over("attack", LORD, SERJEANT, [2, 4, 5], 4),
        over("parry", LORD, NONE, [3], 4),
        over("attack", SERJEANT, LORD, [3, 5], 5),
        over("parry", SERJEANT, NONE, [6], 5),
        { type: "spent", figure: LORD, store: "power", points: 1, results: [2, 4, 5, 4] },
        { type: "fought", figures: [LORD, SERJEANT], winners: [LORD], hits: 1 },
        over("wound", LORD, SERJEANT, [2], 4),
        condition(SERJEANT, "prone"),
        moved(SERJEANT, [[14, 16]], 0, "push"),
        moved(BOWMAN, [[14, 6]]),
      ),
    ).toEqual([
      "Red Lord fights Blue Serjeant:",
      "  Red Lord attacks with 2 4 5 (needs 4+), parries with 3 (needs 4+) and spends 1 Power to make the dice 2 4 5 4.",
      "  Blue Serjeant attacks with 3 5 (needs 5+) and parries with 6 (needs 5+).",
      "  Red Lord wins by 1 Hit.",
      "  Red Lord rolls to wound Blue Serjeant: no wound (rolled 2; needs 4+).",
      "  Blue Serjeant is knocked to the ground.",
      '  Blue Serjeant is pushed 1" north.',
      'Red Bowman moves 1" north.',
    ]);
  });

  it("tells of Faith, and does not call the first of two rolls a wound", () => {
    const [line] = told(
      over("wound", BOWMAN, KNIGHT, [6], 6),
      over("wound", BOWMAN, KNIGHT, [4], 4),
      { type: "spent", figure: KNIGHT, store: "faith", points: 1 },
      over("faith", KNIGHT, BOWMAN, [5], 4),
    );
    expect(line).toMatch(/: a chance of a wound .*, a wound .*, cancelled by 1 Faith \(rolled 5; needs 4\+\)\.$/);
  });

  it("judges a Pluck test by its total, after Power", () => {
    const test = { ...over("hills", LORD, NONE, [1, 3], 0), high: 0, total: 5 };
    expect(told(test, { type: "ended", winner: 1, reason: "fled" })).toEqual([
      expect.stringContaining("(rolled 1 + 3 = 4; needs 5+) and fails."),
      "Red heads for the hills!",
    ]);
    expect(told(test, { type: "spent", figure: LORD, store: "power", points: 1, results: [2, 3] })).toEqual([
      expect.stringContaining("raised to 2 + 3 = 5 with 1 Power; needs 5+) and passes."),
    ]);
  });

  it("tells of a ransom and of the captive's finding, and counts neither prisoners nor bystanders", () => {
    const events: GameEvent[] = [
      unhorsed(KNIGHT),
      condition(KNIGHT, "prisoner"),
      moved(KNIGHT, [[10, 14]], 0, "surrender"),
      { type: "declared", figure: BOWMAN, act: "search", target: NONE },
      placed(CAPTIVE, 15, 5),
      moved(CAPTIVE, [[19, 5]]),
    ];
    expect(told(...events)).toEqual([
      "Blue Knight yields for ransom, and is taken prisoner.",
      "Red Bowman searches the building at (14, 5), and finds the captive!",
      'The captive moves 4" east.',
    ]);
    expect(tellGame(feudal(events))).toContain("  Figures left: Red 2, Blue 1.");
  });

  it("ends with the loot, the prisoners and who put whom out of action", () => {
    const terms = { score: 0, objectives: 0, loot: 0, losses: 0 };
    const aftermath = {
      lootDice: [2, 0],
      casualties: [
        { figure: BOWMAN, by: null },
        { figure: SERJEANT, by: LORD },
      ],
      prisoners: [{ figure: KNIGHT, delivered: true }],
      bannerLeft: [false, false],
      healer: [false, false],
    } as const;
    const story = tellGame(
      feudal([], { outcome: { winner: 0, reason: "fled", turns: 1, terms: [terms, terms], aftermath } }),
    );
    expect(story.split("\n").slice(-6, -1)).toEqual([
      "Loot: Red 2D6, Blue none.",
      "Blue Knight is a prisoner, led off the table.",
      "Put out of action",
      "  by Red Lord: Blue Serjeant",
      "  by a fall: Red Bowman",
    ]);
  });
});

describe("a move that engages", () => {
  // Both bases are 1" across, and the serjeant's middle is at (14, 15).
  it.each([
    [14, 'Red Bowman moves 9" north, into contact with Blue Serjeant.'],
    [13.5, 'Red Bowman moves 8½" north, engaging Blue Serjeant.'],
  ])("speaks of contact only if the bases touch, ending at y = %d", (y, line) => {
    expect(told(moved(BOWMAN, [[14, y]], 0, "walk", [SERJEANT]))).toEqual([line]);
  });

  it("tells the touched from the rest", () => {
    expect(told(moved(BOWMAN, [[13, 15]], 0, "walk", [KNIGHT, SERJEANT]))).toEqual([
      'Red Bowman moves 10" north, into contact with Blue Serjeant, engaging Blue Knight.',
    ]);
  });
});
