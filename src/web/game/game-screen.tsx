import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Source } from "../../parsing/source.ts";
import { PERSON } from "../../session/person.ts";
import type { LabelledAction } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { tipFor } from "../lesson/tips.ts";
import type { Settings } from "../settings.ts";
import { GameTable } from "./game-table.tsx";
import { Log, Reason } from "./log.tsx";
import { News } from "./news.tsx";
import { OrdersPanel } from "./orders-panel.tsx";
import { useRecap } from "./recap.ts";
import { ResultPanel } from "./result-panel.tsx";
import { StatusBar } from "./status-bar.tsx";
import { type LiveGame, useGame } from "./use-game.ts";
import { useHand } from "./use-hand.ts";
import { useHint } from "./use-hint.ts";

interface Props {
  readonly settings: Settings;
  /** It is the first game, which teaches as it goes. */
  readonly isLesson: boolean;
  readonly onReview: (record: Source) => void;
  readonly onProblem: (problem: string) => void;
  /** Takes the result of a linked game back to its campaign. */
  readonly onCollect: () => void;
}

export function GameScreen(props: Props): JSX.Element | null {
  const game = useGame(props.settings, props.onProblem);
  return game.snapshot ? <GameView {...props} {...game} snapshot={game.snapshot} /> : null;
}

function GameView(props: Props & LiveGame & { snapshot: Snapshot }): JSX.Element {
  const { snapshot, act, settings } = props;
  const { prompt, agents, waitingFor, result, steps, briefing } = snapshot;
  const hand = useHand(snapshot, settings, act);
  const recap = useRecap(snapshot);
  const hinting = useHint(steps);
  const [pointed, setPointed] = useState<{ steps: number; choice?: LabelledAction }>();
  const onPoint = (choice?: LabelledAction): void => setPointed({ steps, choice });
  const tip = props.isLesson ? tipFor(hand) : undefined;
  const reader = prompt?.side ?? (agents[0] !== PERSON && agents[1] === PERSON ? 1 : 0);
  const told = { view: snapshot, briefing, settings };
  return (
    <main class="game" data-waiting={waitingFor} data-steps={steps}>
      <StatusBar view={snapshot} briefing={briefing} reader={reader} />
      <GameTable
        {...{ hand, settings, snapshot }}
        breach={props.breach}
        animated={props.advanced && !settings.quick}
        hint={hinting.hint?.sketch}
        pointed={pointed?.steps === steps ? pointed.choice?.sketch : undefined}
      />
      <div class="panel">
        {result === undefined || waitingFor === "go-on" ? (
          <OrdersPanel
            {...{ hand, hinting, settings, act, tip, onPoint }}
            paused={props.paused}
            setPaused={props.setPaused}
          />
        ) : (
          <ResultPanel
            view={snapshot}
            tip={tip}
            onReview={props.onReview}
            onCollect={snapshot.isInCampaign ? props.onCollect : undefined}
          />
        )}
        <div class="story">
          <Reason view={snapshot} showsChance />
          <Log {...told} />
        </div>
        <News {...told} recap={recap} />
      </div>
    </main>
  );
}
