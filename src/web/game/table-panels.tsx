// For a game with real miniatures.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AttackResult } from "../../session/attack-results.ts";
import type { DicePrompt } from "../../session/own-dice.ts";
import type { TapeOrder } from "../../session/tape-orders.ts";
import { Button } from "../fields.tsx";
import { session } from "../worker-client.ts";
import type { LiveGame } from "./use-game.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** So many results are in view, and the rest are folded away. */
const LIKELY = 6;

export function Checklist({ orders, act }: { orders: readonly TapeOrder[]; act: LiveGame["act"] }): JSX.Element {
  return (
    <div class="checklist">
      <p class="note">North is away from you. Measure from the middle of the base.</p>
      {orders.map(({ words, check, isDone }, index) => (
        <label key={words} class="tick">
          <input
            type="checkbox"
            defaultChecked={isDone}
            onChange={({ currentTarget: { checked } }) => act(() => session.tick(index, checked))}
          />
          <span>
            {words}
            {check && <small style="display: block">{check}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

function Results({ results, act }: { results: readonly AttackResult[]; act: LiveGame["act"] }): JSX.Element {
  return (
    <div class="choices">
      {results.map(({ words, inputs }) => (
        <Button key={words} label={words} onPress={() => act(() => session.enter(inputs))} />
      ))}
    </div>
  );
}

export function DicePanel({ prompt, act }: { prompt: DicePrompt; act: LiveGame["act"] }): JSX.Element {
  const { results, hits } = prompt;
  const [faces, setFaces] = useState<readonly number[]>([]);
  function add(face: number): void {
    const dice = [...faces, face];
    setFaces(dice.length < prompt.dice ? dice : []);
    if (dice.length === prompt.dice) void act(() => session.enter([{ dice }]));
  }
  return (
    <>
      <div class="row">
        {FACES.map((face) => (
          <button key={face} type="button" class="die" aria-keyshortcuts={String(face)} onClick={() => add(face)}>
            {face}
          </button>
        ))}
      </div>
      {faces.length > 0 && <Button label={`So far ${faces.join(", ")}: start again`} onPress={() => setFaces([])} />}
      {results.length > 0 && <p class="note">Or roll the rest of the attack, and say how it came out:</p>}
      <Results results={results.slice(0, LIKELY)} act={act} />
      {results.length > LIKELY && (
        <details>
          <summary>Less likely results</summary>
          <Results
            results={results.slice(LIKELY).sort((one, other) => one.words.localeCompare(other.words))}
            act={act}
          />
        </details>
      )}
      {hits.length > 0 && (
        <details>
          <summary>None of these: give the Hits, and then their harm</summary>
          <Results results={hits} act={act} />
        </details>
      )}
    </>
  );
}
