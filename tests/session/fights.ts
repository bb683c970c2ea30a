// Reported results are checked against the rules' own state, which their words are not made from.
import { expect } from "vitest";
import type { FeudalAction } from "../../src/games/feudal/rules/action.ts";
import type { FeudalGame } from "../../src/games/feudal/rules/ruleset.ts";
import type { State } from "../../src/games/feudal/rules/state.ts";
import type { Input } from "../../src/play/driver.ts";
import { hitsOf, resultsOf } from "../../src/session/attack-results.ts";
import { pick, rollDice, seededRandom } from "../../src/state/random.ts";
import { at, duel, facing, MAN, type Stage } from "../feudal/stage.ts";

export const FIGHTS: Record<string, () => Stage> = {
  "a minstrel": () => duel(`${MAN} sword`, `${MAN} sword`, { blue: { c: at("minstrel", 14, 16) } }),
  "a mace": () => duel(`${MAN} mace`, "knight sword afoot"),
  "two heroes": () => duel("baron sword shield afoot", "knight mace afoot"),
  "a rider": () => duel(`${MAN} polearm`, "knight sword horse"),
  "a lance": () => {
    const table = facing("knight lance horse", "knight sword horse", 18);
    table.charge("a", "b");
    return table;
  },
  "two against one": () => {
    const table = duel(`${MAN} mace`, "knight sword afoot", { red: { c: at(`${MAN} axe`, 13, 14) } });
    table.engage("c", "b");
    return table;
  },
};

function played(game: FeudalGame, from: State, inputs: readonly Input[]) {
  return inputs.reduce(
    (state, input) =>
      "dice" in input ? game.roll(state, input.dice) : game.apply(state, (input as { action: FeudalAction }).action),
    from,
  );
}

/** What has changed for each figure, in the words that a result must have for it. */
function changes({ roster }: FeudalGame, before: State, after: State) {
  return after.figures.flatMap((now, id) => {
    const was = before.figures[id];
    const spent = [
      was.power > now.power && `${was.power - now.power} Power`,
      was.faith > now.faith && `${was.faith - now.faith} Faith`,
    ];
    const stance = { prone: "is knocked down", unconscious: "is knocked out", standing: "gets up" }[now.stance];
    const harm =
      now.wounds === 0 && was.wounds > 0
        ? ["falls"]
        : [
            was.wounds > now.wounds && `has ${now.wounds} wound`,
            was.mount !== now.mount && "is unhorsed",
            now.stunned && !was.stunned && "is stunned",
            was.stance !== now.stance && stance,
          ];
    const facts = [...spent, ...harm].filter((fact) => fact !== false);
    return facts.map((fact) => `${now.side === 0 ? "Red" : "Blue"} ${roster[id].name}: ${fact}`);
  });
}

const FACT = /\d+ Power|\d+ Faith|falls|has \d+ wound|is unhorsed|is stunned|is knocked \w+|gets up/g;

function said(words: string) {
  return words.split("; ").flatMap((part) => {
    const who = part.split(/ (?:spends|falls|has|is|gets|goes) ?/)[0];
    return (part.match(FACT) ?? []).map((fact) => `${who}: ${fact}`);
  });
}

/** Gives how many results it checked. */
export function expectNothingUnsaid(table: Stage) {
  table.nextRoll("attack");
  const { game, state } = table;
  const results = [...resultsOf(game, state), ...hitsOf(game, state)];
  for (const { words, inputs } of results)
    expect(said(words).sort(), words).toEqual(changes(game, state, played(game, state, inputs)).sort());
  return results.length;
}

/** The fight is over once its losers may be pushed, or its phase has ended. */
function isFighting({ phase, pending }: State) {
  return phase === "fight" && pending.kind !== "over" && !(pending.kind === "decision" && pending.topic === "push");
}

/** Fights with fair dice and any legal choices. Each outcome must be on a button, at once or after the Hits. */
export function expectEveryOutcomeOffered(table: Stage, fights: number) {
  table.nextRoll("attack");
  const { game, state: start } = table;
  const offered = new Set<string>();
  const outcome = (end: State) => changes(game, start, end).join("; ");
  for (const { inputs } of resultsOf(game, start)) offered.add(outcome(played(game, start, inputs)));
  for (const { inputs } of hitsOf(game, start)) {
    const decided = played(game, start, inputs);
    if (!isFighting(decided)) offered.add(outcome(decided));
    else
      for (const { words, inputs } of resultsOf(game, decided)) {
        const end = played(game, decided, inputs);
        expect(said(words).sort(), words).toEqual(changes(game, decided, end).sort());
        offered.add(outcome(end));
      }
  }
  const random = seededRandom(99);
  for (let fight = 0; fight < fights; fight++) {
    let state = start;
    while (isFighting(state)) {
      const { pending } = state;
      state =
        pending.kind === "roll"
          ? game.roll(state, rollDice(random, pending.dice))
          : game.apply(state, pick(random, game.candidates(state)).action);
    }
    expect(offered.has(outcome(state)), outcome(state)).toBe(true);
  }
}
