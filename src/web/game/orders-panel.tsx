import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../rules/ruleset.ts";
import type { LabelledAction, Prompt } from "../../session/prompt.ts";
import { COLOURS } from "../../state/side.ts";
import { capitalised, counted } from "../../text/words.ts";
import { Explained, termsOf } from "../explain/terms.tsx";
import { Button, Tick } from "../fields.tsx";
import { inUnits, type Settings } from "../settings.ts";
import { session } from "../worker-client.ts";
import { Choices } from "./choices.tsx";
import { CutShort } from "./cut-short.tsx";
import { DeploymentAdvice } from "./deployment-advice.tsx";
import { FigureOrders, ReadyList } from "./figure-orders.tsx";
import { FormPanel } from "./form-panel.tsx";
import { Checklist, DicePanel } from "./table-panels.tsx";
import type { LiveGame } from "./use-game.ts";
import type { Hand } from "./use-hand.ts";
import type { Hinting } from "./use-hint.ts";

interface Props extends Pick<LiveGame, "act" | "paused" | "setPaused"> {
  readonly hand: Hand;
  readonly hinting: Hinting;
  readonly settings: Settings;
  /** What a first game has to teach just now. It takes the place of the usual help. */
  readonly tip?: string;
  readonly onPoint: (choice?: LabelledAction) => void;
}

/** A ready deployment only lays the figures out, so it must not read like the button that deploys them. */
function asLayout(choice: LabelledAction): LabelledAction {
  return { ...choice, sketch: [], label: capitalised(choice.label.replace(/^Deploy /, "")) };
}

/** The question and its buttons stay in sight. Only what is under them scrolls. */
function Asking(
  props: Props & { question: string; help?: string; answers: ComponentChildren; children?: ComponentChildren },
): JSX.Element {
  const { hand, settings, question, tip, help } = props;
  const { view, picked } = hand;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => body.current?.scrollTo(0, 0),
    [question, view.prompt?.figure, picked.join(), props.hinting.hint],
  );
  const terms = termsOf(view.briefing.glossary);
  return (
    <section class="orders" data-kind={view.prompt?.kind} aria-label="Your orders">
      <h2 class={view.waitingFor} aria-live="polite">
        {question}
      </h2>
      <div class="row answers">{props.answers}</div>
      <div class="body" ref={body}>
        {(tip ?? (picked.length === 0 && help)) && (
          <p class={tip ? "tip" : "note"}>
            <Explained text={inUnits(settings, tip ?? help ?? "")} terms={terms} />
          </p>
        )}
        {view.cutShortAt !== undefined && <CutShort isNews={view.cutShortAt === view.steps} />}
        {!view.prompt && picked.length > 0 && <FigureOrders key={picked.join()} {...props} />}
        {props.children}
        {settings.miniatures && !hand.placing.draft && (
          <Tick label="Nudge figures to where they really stand" checked={hand.isNudging} onChange={hand.setNudging} />
        )}
      </div>
    </section>
  );
}

/** What a person is asked, and the buttons that answer it. */
export function OrdersPanel(props: Props): JSX.Element {
  const { hand, act, paused, setPaused } = props;
  const { prompt, waitingFor, canUndo, steps, dice, checklist, cutShortAt } = hand.view;
  const undo = <Button label="Undo" keys="u" disabled={!canUndo} onPress={() => act(() => session.undo())} />;
  if (prompt) return <Question {...props} prompt={prompt} undo={undo} />;
  if (dice) {
    const roll = <Button label="Roll for me" keys="d" onPress={() => act(() => session.enter())} />;
    return (
      <Asking {...props} question={dice.question} answers={[roll, undo]}>
        <DicePanel key={steps} prompt={dice} act={act} />
      </Asking>
    );
  }
  if (waitingFor !== "go-on") {
    const pause = <Button label="Pause" keys="p" repeats pressed={paused} onPress={() => setPaused(!paused)} />;
    return <Asking {...props} question={paused ? "The game is paused" : "The game goes on…"} answers={pause} />;
  }
  const waits = cutShortAt === steps ? "The game goes on from here" : "Your moves are made";
  const goOn = <Button label="Go on" keys="d" main onPress={() => act(() => session.advance())} />;
  return (
    <Asking
      {...props}
      question={checklist.length > 0 ? `Move the miniatures: ${counted(checklist.length, "order")}` : waits}
      answers={[goOn, undo]}
    >
      {checklist.length > 0 && <Checklist key={steps} orders={checklist} act={act} />}
    </Asking>
  );
}

function Question(props: Props & { prompt: Prompt; undo: JSX.Element }): JSX.Element {
  const { hand, hinting, act, prompt, onPoint } = props;
  const { view, picked, placing } = hand;
  const { draft, breach } = placing;
  const { hint, isThinking } = hinting;
  const [moreAt, setMoreAt] = useState<number>();
  const showsMore = moreAt === view.steps;
  const order = (action: Action): Promise<void> => act(() => session.order([action]));
  const take = ({ action }: { action: Action }): unknown => (draft ? placing.layOut(action) : order(action));
  const concede = (): unknown => confirm("Concede the game? It counts as a loss.") && act(() => session.concede());
  const who = view.agents[0] === view.agents[1] ? `${COLOURS[prompt.side]}: ` : "";
  const answers = (
    <>
      {draft && <Button label="Deploy" keys="d" main disabled={breach !== undefined} onPress={() => order(draft)} />}
      {prompt.kind === "move" && (
        <Button label="End my moves" keys="d" main onPress={() => act(() => session.endMoves())} />
      )}
      {props.undo}
      <Button label={isThinking ? "Thinking…" : "Hint"} keys={hint ? undefined : "h"} onPress={hinting.ask} />
      <Button label="More" keys="m" pressed={showsMore} onPress={() => setMoreAt(showsMore ? undefined : view.steps)} />
      {showsMore && (
        <div class="row more">
          <Button label="Finish this phase for me" onPress={() => act(() => session.finishPhase())} />
          <Button label="Concede" onPress={concede} />
        </div>
      )}
    </>
  );
  const showsChoices =
    picked.length === 0 || (prompt.kind === "choose" && !prompt.choices.some(({ target }) => target === picked[0]));
  return (
    <Asking
      {...props}
      question={who + prompt.question}
      help={`${prompt.help} ${prompt.sendingHelp ?? ""}`}
      answers={answers}
    >
      {hint?.why && (
        <div class="hint about" role="status">
          <p>
            <b>Hint:</b> {hint.why.purpose}. Your chance of winning is then {Math.round(100 * hint.why.chance)}%.
          </p>
          <Button label="Do that" keys="h" onPress={() => take(hint)} />
        </div>
      )}
      {picked.length > 0 && <FigureOrders key={picked.join()} {...props} />}
      {showsChoices && (
        <Choices choices={draft ? prompt.choices.map(asLayout) : prompt.choices} onPick={take} onPoint={onPoint} />
      )}
      {prompt.rows && (
        <FormPanel key={view.steps} rows={prompt.rows} onFill={(picks) => act(() => session.fill(picks))} />
      )}
      {prompt.isSettingUp && !props.tip && <DeploymentAdvice key={prompt.side} act={act} />}
      {picked.length === 0 && prompt.kind !== "choose" && <ReadyList hand={hand} />}
    </Asking>
  );
}
