import { describe, expect, test } from "vitest";
import { dicePromptOf } from "../../src/session/own-dice.ts";
import * as feudal from "../feudal/stage.ts";
import { at, stage } from "../ravenfeast/stage.ts";
import { expectEveryOutcomeOffered, expectNothingUnsaid, FIGHTS } from "./fights.ts";

const wordsOf = ({ game, state }: Pick<feudal.Stage, "game" | "state">) =>
  dicePromptOf(game, state).results.map(({ words }) => words);

describe("an attack's results", () => {
  test("in Ravenfeast are no harm, a wound, or a song", () => {
    const table = stage({ red: { a: at("bondi", 10, 10) }, blue: { b: at("huskarl", 10, 14) } });
    table.move("a", [[10, 12.99]]);
    table.nextRoll("strike", "a");
    const { question, results } = dicePromptOf(table.game, table.state);
    expect(question).toBe("Red a rolls 1D6 to hit Blue b, needing 1-2");
    expect(results.map(({ words }) => words)).toEqual([
      "No harm",
      "Blue b has 1 wound left",
      "A death worthy of a song; Blue b falls",
    ]);
  });

  test("in the feudal game are a draw, or a win for either that wounds or does not", () => {
    const table = feudal.duel(`${feudal.MAN} sword shield`, `${feudal.MAN} axe`);
    table.nextRoll("attack");
    expect(wordsOf(table).toSorted()).toEqual([
      "A draw",
      "Won by Blue b",
      "Won by Blue b; Red a falls",
      "Won by Red a",
      "Won by Red a; Blue b falls",
    ]);
  });

  test("say that a figure fell within 6 inches of a minstrel", () => {
    const table = FIGHTS["a minstrel"]();
    table.nextRoll("attack");
    expect(wordsOf(table)).toContain("Won by Red a; Blue b falls");
  });

  test.each(["a minstrel", "a mace"])("with %s do just what they say, and leave out no outcome", (name) => {
    expectNothingUnsaid(FIGHTS[name]());
    expectEveryOutcomeOffered(FIGHTS[name](), 20);
  });
});
