import { describe, expect, it } from "vitest";
import { tellGame } from "../../src/play/story.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { NONE } from "../../src/state/game-state.ts";
import { compass, inches } from "../../src/text/words.ts";
import { moved, ROSTER, rolled, staged } from "./staged.ts";

/** What is said of some events, without the headings and the tally round them. */
function told(...events: GameEvent[]): string[] {
  const lines = tellGame(staged(events)).split("\n");
  const end = lines.findIndex((line) => line.startsWith("  Score:"));
  return lines.slice(lines.indexOf("Turn 1") + 2, end).map((line) => line.trim());
}

describe("tape-measure words", () => {
  it.each([
    [0, '0"'],
    [0.01, '¼"'],
    [0.5, '½"'],
    [5.49, '5½"'],
    [2.8, '2¾"'],
    [5.95, '6"'],
  ])("reads %d as %s", (length, words) => expect(inches(length)).toBe(words));

  it.each([
    [0, "north"],
    [350, "north"],
    [30, "north-east"],
    [-90, "west"],
    [200, "south"],
  ])("calls %d degrees %s", (facing, words) => expect(compass(facing)).toBe(words));
});

describe("moves", () => {
  it("gives the distance, the direction and who is met", () => {
    expect(told(moved(0, [[13, 9]], 40), moved(4, [[13, 10]], 180, "walk", [0]))).toEqual([
      'Red Ungar moves 5" north-east.',
      'Blue Ungar moves 5¾" south-east, into contact with Red Ungar.',
    ]);
  });

  it("tells of a detour, and of a figure that does not face the way it went", () => {
    const roundACorner = moved(
      0,
      [
        [7, 5],
        [7, 1],
      ],
      0,
    );
    expect(told(roundACorner)).toEqual(['Red Ungar moves 5" south-west by a path of 7", facing north.']);
  });

  it("tells of a turn on the spot, and says nothing of standing still", () => {
    expect(told(moved(0, [], 90), moved(1, [], 0))).toEqual(["Red Ungar turns to face east."]);
  });

  it("moves a wall in one line", () => {
    const wall = [1, 2, 3].map((figure) => moved(figure, [[10 + figure, 14]], 0, "wall", figure === 1 ? [4] : []));
    expect(told(...wall)).toEqual(['Red Bondi 1, 2 and 3 march in shieldwall 9" north, into contact with Blue Ungar.']);
  });
});

describe("attacks", () => {
  it("joins the blow, the save and the wound, with every die and what it needed", () => {
    expect(
      told(
        { type: "declared", figure: 0, act: "strike", target: 4 },
        { type: "declared", figure: 4, act: "strike", target: 0 },
        rolled("strike", 0, 4, [2, 4], 4),
        rolled("save", 4, 0, [5, 1], 3),
        { type: "wounded", figure: 4, by: 0, woundsLeft: 2 },
        rolled("strike", 4, 0, [5], 4),
      ),
    ).toEqual([
      "Red Ungar strikes Blue Ungar: 2 hits (rolled 2, 4; needs 1-4), 1 saved (rolled 5, 1; needs 1-3). Blue Ungar is down to 2 wounds.",
      "Blue Ungar strikes Red Ungar: a miss (rolled 5; needs 1-4).",
    ]);
  });

  it("measures a shot from edge to edge, and tells of cover", () => {
    const cover = { ...rolled("cover", 5, 1, [5], 6), low: 4 };
    expect(told(rolled("shoot", 1, 5, [1], 3), cover)).toEqual([
      'Red Bondi 1 shoots at Blue Bondi 1, 9" away: a hit (rolled 1; needs 1-3), stopped by cover (rolled 5; needs 4+).',
    ]);
  });

  it("tells of a death once", () => {
    const lines = told(
      { type: "wounded", figure: 5, by: 0, woundsLeft: 0 },
      { type: "removed", figure: 5, presence: "dead", rule: "melee.roll" },
    );
    expect(lines).toEqual(["Blue Bondi 1 is slain!"]);
  });

  it("tells of a death worthy of a song", () => {
    const lines = told(
      rolled("strike", 1, 4, [1], 2),
      rolled("save", 4, 1, [6], 4),
      { type: "condition", figures: [4], condition: "song", on: true },
      { type: "wounded", figure: 4, by: 1, woundsLeft: 0 },
    );
    expect(lines).toEqual([expect.stringMatching(/not saved .* Blue Ungar dies a death worthy of a song!$/)]);
  });

  it("tells of a group's flight with the roll that caused it", () => {
    const lines = told(rolled("morale", 0, NONE, [5], 4), {
      type: "condition",
      figures: [0, 1, 3],
      condition: "fleeing",
      on: true,
    });
    expect(lines).toEqual(["Red Ungar checks morale (rolled 5; needs 1-4) and breaks, along with Red Bondi 1 and 3."]);
  });

  it("makes plain that the slain still strike", () => {
    const lines = told({ type: "wounded", figure: 5, by: 0, woundsLeft: 0 }, rolled("strike", 5, 0, [6], 2));
    expect(lines[1]).toMatch(/^Blue Bondi 1, dying, strikes Red Ungar: a miss/);
  });

  it("names a spell", () => {
    const lines = told({ type: "declared", figure: 0, act: "fireball", target: 5 }, rolled("cast", 0, 5, [4], 3));
    expect(lines).toEqual(["Red Ungar casts fireball on Blue Bondi 1: it fizzles (rolled 4; needs 1-3)."]);
  });
});

describe("the report", () => {
  it("leaves out a phase in which nothing happened", () => {
    const phase = (name: string): GameEvent => ({ type: "phase", phase: name });
    const lines = told(phase("rally"), phase("movement"), moved(0, [[10, 6]]), phase("magic"), moved(1, []));
    expect(lines).toEqual(["Movement", 'Red Ungar moves 1" north.']);
  });

  it("tells of loot, losses and the score", () => {
    const story = tellGame(
      staged([
        { type: "marker", marker: 0, change: "taken", figure: 1, at: { x: 18, y: 18 } },
        { type: "removed", figure: 6, presence: "fled", rule: "morale.flee" },
        { type: "scored", side: 0, for: "kills", points: 10, total: 10 },
      ]),
    );
    expect(story).toContain("Red Bondi 1 seizes loot marker 1.");
    expect(story).toContain("Blue Bondi 2 runs off the table.");
    expect(story).toContain("Score: Red 10, Blue 0. Figures left: Red 4, Blue 3.");
  });

  it("ends with the result, the winner's score first", () => {
    const terms = (score: number) => ({ score, objectives: 0, loot: 0, losses: 0 });
    const outcome = { winner: 1, reason: "turn-limit", turns: 1, terms: [terms(5), terms(20)] } as const;
    expect(tellGame(staged([], { outcome }))).toMatch(/Blue \(Ungar's crew\) wins .* 20 to 5\.\n$/);
    expect(tellGame(staged([], { fault: "the table fell over" }))).toMatch(/broke off: the table fell over\n$/);
  });

  it("makes sense of words that it does not know", () => {
    expect(
      told(
        rolled("jump-test", 0, NONE, [6], 5),
        rolled("constructor", 0, 4, [3, 4], 0),
        moved(0, [[10, 8]], 0, "pushed-back"),
        { type: "condition", figures: [1, 5], condition: "knocked-down", on: true },
        { type: "declared", figure: 0, act: "counter-charge", target: 4 },
        { type: "removed", figure: 2, presence: "dead", rule: "move.fall" },
        { type: "scored", side: 1, for: "ransom", points: 4, total: 4 },
      ),
    ).toEqual([
      "Red Ungar rolls for jump test: failed (rolled 6; needs 1-5).",
      "Red Ungar rolls for constructor against Blue Ungar (rolled 3, 4).",
      'Red Ungar moves 3" north (pushed back).',
      "Red Bondi 1, and Blue Bondi 1 are now knocked down.",
      "Red Ungar tries counter charge on Blue Ungar.",
      "Red Bondi 2 is removed as a casualty (rule move.fall).",
      "Blue scores 4 for ransom.",
    ]);
  });

  it("keeps a name as typed, short of commanding the terminal", () => {
    const roster = ROSTER.with(0, { ...ROSTER[0], name: "<b>Ulf(s)</b>\u001b[2J\u0007" });
    expect(tellGame(staged([moved(0, [[10, 6]])], { roster }))).toContain('Red <b>Ulf(s)</b> moves 1" north.');
  });
});

describe("a game that has no wording here", () => {
  const story = tellGame(
    staged(
      [
        moved(0, [[10, 8]]),
        moved(1, [[11, 7]], 0, "leap"),
        rolled("evil-eye", 0, 4, [2], 3),
        { type: "condition", figures: [4], condition: "spell-bound", on: true },
        { type: "based", figure: 0, base: { diameter: 2 } },
        { type: "fought", figures: [1, 5], winners: [5], hits: 1 },
      ],
      { ruleset: "stagecraft" },
    ),
  );

  it.each([
    'Red Ungar moves 3" north.',
    'Red Bondi 1 moves 2" north (leap).',
    "Red Ungar rolls for evil eye against Blue Ungar: passed (rolled 2; needs 1-3).",
    "Blue Ungar is now spell bound.",
    "Red Ungar is put on another base.",
    "Blue Bondi 1 wins the fight.",
  ])("is told in plain words: %s", (line) => expect(story).toContain(line));
});

it("tells a re-roll as part of the same blow", () => {
  const again = (event: GameEvent) => ({ ...event, isReroll: true });
  const [miss, hit] = [5, 2].map((die) => rolled("strike", 1, 4, [die], 3));
  const [failed, saved] = [6, 1].map((die) => rolled("save", 4, 1, [die], 4));
  expect(told(miss, again(hit), failed, again(saved))).toEqual([
    expect.stringMatching(
      /^Red Bondi 1 strikes Blue Ungar: a miss .*, on a re-roll a hit .*, not saved .*, on a re-roll saved /,
    ),
  ]);
});
