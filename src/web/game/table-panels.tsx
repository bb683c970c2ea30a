// For a game with real miniatures.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DicePrompt } from "../../session/own-dice.ts";
import { engine } from "../engine.ts";
import type { GameInHand } from "./use-game.ts";

const FACES = [1, 2, 3, 4, 5, 6];

export function Checklist({ orders }: { orders: readonly string[] }): JSX.Element {
  return (
    <div class="checklist">
      <p class="note">North is away from you. Measure from the middle of the base.</p>
      {orders.map((order) => (
        <label key={order} class="tick">
          <input type="checkbox" />
          <span>{order}</span>
        </label>
      ))}
    </div>
  );
}

export function DicePanel({ prompt, act }: { prompt: DicePrompt; act: GameInHand["act"] }): JSX.Element {
  const [faces, setFaces] = useState<readonly number[]>([]);
  function add(face: number): void {
    const dice = [...faces, face];
    setFaces(dice.length < prompt.dice ? dice : []);
    if (dice.length === prompt.dice) void act(() => engine.enter([{ dice }]));
  }
  return (
    <>
      <div class="row">
        {FACES.map((face) => (
          <button key={face} type="button" class="die" onClick={() => add(face)}>
            {face}
          </button>
        ))}
      </div>
      {faces.length > 0 && (
        <button type="button" onClick={() => setFaces([])}>
          So far {faces.join(", ")}: start again
        </button>
      )}
      {prompt.results.length > 0 && <p class="note">Or roll the whole attack, and say how it came out:</p>}
      <div class="choices">
        {prompt.results.map(({ words, inputs }) => (
          <button key={words} type="button" onClick={() => act(() => engine.enter(inputs))}>
            {words}
          </button>
        ))}
      </div>
    </>
  );
}
