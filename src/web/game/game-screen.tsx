import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Movable } from "../../games/common/controls.ts";
import { breachText } from "../../parsing/problem.ts";
import type { Source } from "../../parsing/source.ts";
import { PERSON } from "../../session/person.ts";
import type { PlacedFigure } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { COLOURS } from "../../state/side.ts";
import { Button, Tick } from "../fields.tsx";
import { inUnits, type Settings, upOf } from "../settings.ts";
import type { Ring } from "../table/figures.tsx";
import { TableView } from "../table/table-view.tsx";
import { session } from "../worker-client.ts";
import { CutShort } from "./cut-short.tsx";
import { FigureCard } from "./figure-card.tsx";
import { dragHandlerFor, type FigureHandler, handleKey, type KeyboardDrag } from "./figure-handler.ts";
import { DragMarks, MoveRange, SendMarks } from "./move-marks.tsx";
import { OrdersPanel } from "./orders-panel.tsx";
import { Log, Reason, Scoreboard } from "./panels.tsx";
import { PlacingOptions } from "./placing-options.tsx";
import { ResultPanel } from "./result-panel.tsx";
import { type LiveGame, useGame } from "./use-game.ts";
import { useLifting } from "./use-lifting.ts";
import { useMoving } from "./use-moving.ts";
import { type Placing, usePlacing } from "./use-placing.ts";

interface Props {
  readonly settings: Settings;
  readonly onReview: (record: Source) => void;
  readonly onProblem: (problem: string) => void;
  /** Takes the result of a linked game back to its campaign. */
  readonly onCollect: () => void;
}

export function GameScreen(props: Props): JSX.Element | null {
  const game = useGame(props.settings, props.onProblem);
  return game.snapshot ? <GameView {...props} {...game} snapshot={game.snapshot} /> : null;
}

function withPlacements(snapshot: Snapshot, placements: readonly PlacedFigure[]): Snapshot {
  const pieces = [...snapshot.board.pieces];
  for (const { figure, x, y, facing = 0, onFoot } of placements)
    pieces[figure] = { ...pieces[figure], ...(onFoot && { base: { diameter: 1 } }), x, y, facing, presence: "table" };
  return { ...snapshot, board: { ...snapshot.board, pieces } };
}

function ringsOf({ prompt }: Snapshot, { draft }: Placing, picked: readonly number[]): Map<number, Ring> {
  const rings = new Map<number, Ring>();
  for (const { figure } of draft?.placements ?? prompt?.sendable ?? prompt?.movers ?? []) rings.set(figure, "ready");
  for (const { target } of prompt?.choices ?? []) if (target !== undefined) rings.set(target, "target");
  for (const figure of prompt?.kind === "choose" ? [prompt.figure] : picked) rings.set(figure, "picked");
  return rings;
}

function GameView({
  snapshot,
  breach,
  advanced,
  paused,
  setPaused,
  act,
  settings,
  onReview,
  onCollect,
}: Props & LiveGame & { snapshot: Snapshot }): JSX.Element {
  const { prompt, roster, agents, waitingFor, result, why } = snapshot;
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const [adding, setAdding] = useState(false);
  const keyDrag = useRef<KeyboardDrag | undefined>(undefined);
  const placing = usePlacing(snapshot, chosen, act);
  const [correcting, setCorrecting] = useState(false);
  const isNudging = correcting && settings.miniatures && waitingFor !== "computer" && !placing.draft;
  const lifting = useLifting(snapshot, (put) =>
    act(() => (isNudging ? session.nudge(put) : session.send(put.figure, put))),
  );
  const view = withPlacements(snapshot, lifting.held ? [lifting.held] : (placing.draft?.placements ?? []));
  const picked = chosen.filter((id) => view.board.pieces[id].presence === "table");
  const moving = useMoving(snapshot, picked, act);
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => actions.current?.scrollTo(0, 0),
    [prompt?.question, prompt?.figure, snapshot.dice?.question, waitingFor],
  );
  // On a tablet a picked figure's card covers the log, which is wanted again once the player's go is over.
  useLayoutEffect(() => setChosen([]), [snapshot.phase, waitingFor === "computer", prompt?.kind === "choose"]);

  const moverOf = (id: number): Movable | undefined => prompt?.movers.find(({ figure }) => figure === id);
  /** The one figure that is picked, if it may move. */
  const mover = picked.length === 1 ? moverOf(picked[0]) : undefined;

  function handlerOf(figure: number): FigureHandler | undefined {
    if (isNudging) return lifting;
    if (prompt?.sendable?.some((one) => one.figure === figure)) return { ...lifting, turn: undefined };
    if (placing.draft) return placing.draft.placements.some((one) => one.figure === figure) ? placing : undefined;
    const mayMoveAgain = (prompt?.kind === "move" || waitingFor === "go-on") && agents[roster[figure].side] === PERSON;
    return moverOf(figure) || mayMoveAgain ? moving : undefined;
  }

  function tap(figure: number | undefined, withShift: boolean): void {
    const aimed = prompt?.choices.filter(({ target }) => figure !== undefined && target === figure) ?? [];
    const isFoe = figure !== undefined && mover && roster[figure].side !== roster[mover.figure].side;
    if (aimed.length === 1) void act(() => session.order([aimed[0].action]));
    else if (isFoe && !isNudging)
      void act(() => session.drop([{ figure: mover.figure, to: view.board.pieces[figure] }]));
    else if (figure === undefined) setChosen([]);
    else if (!(withShift || adding) || !handlerOf(figure)) setChosen([figure]);
    else
      setChosen(picked.includes(figure) ? picked.filter((id) => id !== figure) : [...picked.filter(handlerOf), figure]);
  }

  function onKey(figure: number, event: KeyboardEvent): void {
    const handler = handlerOf(figure);
    if (event.key === " " || event.key.startsWith("Arrow")) event.preventDefault();
    // A key that is held down would answer the next question too.
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    if (event.key === " " || (event.key === "Enter" && keyDrag.current?.figure !== figure)) tap(figure, event.shiftKey);
    else if (handler) keyDrag.current = handleKey(handler, figure, event, upOf(settings), keyDrag.current);
  }

  function putBack(): void {
    if (keyDrag.current) handlerOf(keyDrag.current.figure)?.cancel();
    keyDrag.current = undefined;
  }

  const { preview } = moving;
  const sent = isNudging ? undefined : prompt?.sendable?.find(({ figure }) => figure === lifting.held?.figure);
  const refusal = preview ? preview.breach : (placing.breach ?? breach);
  return (
    <main class="game" data-waiting={waitingFor} data-steps={snapshot.steps}>
      <div class="field-of-battle">
        <TableView
          view={view}
          settings={settings}
          rings={ringsOf(snapshot, placing, picked)}
          animated={advanced && !settings.quick}
          onKey={onKey}
          onLeave={putBack}
          gestures={{
            tap,
            startDrag(figure, at) {
              const handler = figure === undefined ? undefined : handlerOf(figure);
              if (figure === undefined || !handler) return undefined;
              if (!picked.includes(figure)) setChosen([figure]);
              return dragHandlerFor(handler, figure, at);
            },
          }}
        >
          {mover && !preview && <MoveRange from={view.board.pieces[mover.figure]} inches={mover.allowance} />}
          {preview && <DragMarks view={view} preview={preview} settings={settings} />}
          {sent && lifting.held && (
            <SendMarks
              from={snapshot.board.pieces[sent.figure]}
              to={lifting.held}
              allowance={sent.allowance}
              settings={settings}
            />
          )}
        </TableView>
        <p class={refusal ? "banner bad" : "banner"} role="status">
          {refusal ? inUnits(settings, breachText(refusal)) : preview?.odds}
        </p>
      </div>
      <aside>
        <Scoreboard view={view} />
        <div class="actions" ref={actions}>
          {snapshot.cutShortAt !== undefined && <CutShort isNews={snapshot.cutShortAt === snapshot.steps} />}
          {settings.miniatures && result === undefined && !placing.draft && (
            <Tick label="Nudge figures to where they really stand" checked={correcting} onChange={setCorrecting} />
          )}
          {result === undefined || waitingFor === "go-on" ? (
            <OrdersPanel snapshot={snapshot} act={act} placing={placing} paused={paused} />
          ) : (
            <ResultPanel
              result={result}
              onReview={onReview}
              onCollect={snapshot.isInCampaign ? onCollect : undefined}
            />
          )}
          {waitingFor === "computer" && !agents.includes(PERSON) && (
            <Button label="Pause" pressed={paused} onPress={() => setPaused(!paused)} />
          )}
          {prompt && prompt.kind !== "choose" && (
            <Tick label="Pick several, for a group or a wall" checked={adding} onChange={setAdding} />
          )}
        </div>
        {picked.length > 0 && (
          <div class="chosen" key={picked.join()}>
            <FigureCard
              settings={settings}
              snapshot={view}
              picked={picked}
              handler={prompt?.kind === "choose" && !isNudging ? undefined : handlerOf(picked[0])}
              moving={moving}
              act={act}
            />
            {picked.length === 1 && handlerOf(picked[0]) === placing && (
              <PlacingOptions
                snapshot={view}
                figure={picked[0]}
                placing={placing}
                onSwap={(figure) => setChosen([figure])}
              />
            )}
          </div>
        )}
        {why && result === undefined && <Reason who={COLOURS[why.side]} why={why} />}
        <Log settings={settings} view={snapshot} />
      </aside>
    </main>
  );
}
