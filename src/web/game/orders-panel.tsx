import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../rules/ruleset.ts";
import type { LabelledAction } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import type { Explanation } from "../../state/explanation.ts";
import { COLOURS } from "../../state/side.ts";
import { capitalised, counted } from "../../text/words.ts";
import { Button } from "../fields.tsx";
import { bringIntoView } from "../in-view.ts";
import { session } from "../worker-client.ts";
import { DeploymentAdvice } from "./deployment-advice.tsx";
import { FormPanel } from "./form-panel.tsx";
import { Reason } from "./panels.tsx";
import { Checklist, DicePanel } from "./table-panels.tsx";
import type { LiveGame } from "./use-game.ts";
import type { Placing } from "./use-placing.ts";

export function Choices({
  choices,
  onPick,
}: {
  choices: readonly LabelledAction[];
  onPick: (action: Action) => void;
}): JSX.Element {
  return (
    <div class="choices">
      {choices.map(({ label, odds, action }) => (
        <button key={label} type="button" onClick={() => onPick(action)}>
          {label}
          {odds && <small>{odds}</small>}
        </button>
      ))}
    </div>
  );
}

/** A ready deployment only lays the figures out, so it must not read like the button that deploys them. */
function asLayout(choice: LabelledAction): LabelledAction {
  return { ...choice, label: capitalised(choice.label.replace(/^Deploy /, "")) };
}

const HELP = {
  place: "Drag figures within your zone, or pick a layout. Then press Deploy.",
  move: "Drag a ringed figure to move it, or onto an enemy to attack. Or tap it, and then an order or an enemy.",
  choose: undefined,
};

/** What a person is asked, and the buttons that answer it. */
export function OrdersPanel({
  snapshot,
  act,
  placing,
  paused,
}: {
  snapshot: Snapshot;
  act: LiveGame["act"];
  placing: Placing;
  paused: boolean;
}): JSX.Element {
  const { prompt, waitingFor, canUndo, steps, dice, checklist, agents } = snapshot;
  const [hint, setHint] = useState<{ steps: number; action?: Action; why?: Explanation }>();
  const order = (action: Action): Promise<void> => act(() => session.order([action]));
  const undo = <Button label="Undo" disabled={!canUndo} onPress={() => act(() => session.undo())} />;
  if (dice) {
    return (
      <section class="orders">
        <h2>{dice.question}</h2>
        <DicePanel key={steps} prompt={dice} act={act} />
        <div class="row answers">
          <Button label="Roll for me" onPress={() => act(() => session.enter())} />
          {undo}
        </div>
      </section>
    );
  }
  if (!prompt) {
    const waits = snapshot.cutShortAt === steps ? "The game goes on from here" : "Your moves are made";
    const pause = checklist.length > 0 ? `Move the miniatures: ${counted(checklist.length, "order")}` : waits;
    return (
      <section class="orders">
        <h2 class={waitingFor}>
          {waitingFor === "go-on" ? pause : paused ? "The game is paused" : "The game goes on…"}
        </h2>
        {waitingFor === "go-on" && checklist.length > 0 && <Checklist key={steps} orders={checklist} act={act} />}
        {waitingFor === "go-on" && (
          <div class="row answers">
            <Button label="Go on" main onPress={() => act(() => session.advance())} />
            {undo}
          </div>
        )}
      </section>
    );
  }

  async function askForHint(): Promise<void> {
    setHint({ steps });
    setHint({ steps, ...(await session.hint()) });
  }
  const { draft, breach } = placing;
  const advice = hint?.steps === steps ? hint : undefined;
  const advised = advice?.action;
  return (
    <section class="orders" data-kind={prompt.kind}>
      <h2>
        {agents[0] === agents[1] && `${COLOURS[prompt.side]}: `}
        {prompt.question}
      </h2>
      {HELP[prompt.kind] && <p class="note">{HELP[prompt.kind]}</p>}
      {prompt.sendingHelp && <p class="note">{prompt.sendingHelp}</p>}
      {prompt.isSettingUp && <DeploymentAdvice key={prompt.side} act={act} />}
      <Choices
        choices={draft ? prompt.choices.map(asLayout) : prompt.choices}
        onPick={draft ? placing.layOut : order}
      />
      {prompt.rows && <FormPanel key={steps} rows={prompt.rows} onFill={(picks) => act(() => session.fill(picks))} />}
      {advised && advice.why && (
        <div class="hint" ref={bringIntoView}>
          <Reason who="Hint" why={advice.why} />
          <Button label="Do that" onPress={() => (draft ? placing.layOut(advised) : order(advised))} />
        </div>
      )}
      <div class="row answers">
        {draft && <Button label="Deploy" main disabled={breach !== undefined} onPress={() => order(draft)} />}
        {prompt.kind === "move" && <Button label="End my moves" main onPress={() => act(() => session.endMoves())} />}
        {undo}
        <Button
          label={advice && !advised ? "Thinking…" : "Hint"}
          disabled={advice !== undefined}
          onPress={askForHint}
        />
        <Button label="Finish this phase for me" onPress={() => act(() => session.finishPhase())} />
      </div>
    </section>
  );
}
