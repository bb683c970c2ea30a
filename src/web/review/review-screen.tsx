import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Inspection } from "../../session/inspection.ts";
import { PERSON } from "../../session/person.ts";
import type { PublicView } from "../../session/public-view.ts";
import { explain } from "../explain/explainer.tsx";
import { Button } from "../fields.tsx";
import { FigureCard } from "../game/figure-card.tsx";
import { Log, Reason } from "../game/log.tsx";
import { News } from "../game/news.tsx";
import { StatusBar } from "../game/status-bar.tsx";
import type { Settings } from "../settings.ts";
import { MOVE_MILLISECONDS } from "../table/figures.tsx";
import { latestOf, wideOf } from "../table/focus.ts";
import { TableView } from "../table/table-view.tsx";
import { termsAt } from "../table/whats-there.ts";
import { worker } from "../worker-client.ts";
import { ChanceGraph } from "./chance-graph.tsx";
import { Coach } from "./coach.tsx";

export type Review = Awaited<ReturnType<typeof worker.openRecord>>;

const ROLL_MILLISECONDS = 200;

export function ReviewScreen({ review, settings }: { review: Review; settings: Settings }): JSX.Element | null {
  const { stops, turns, chances, warning, briefing } = review;
  const last = stops.length - 1;
  const [stop, setStop] = useState(turns[0] ?? last);
  const [isPlaying, setPlaying] = useState(false);
  const [view, setView] = useState<PublicView>();
  const [picked, setPicked] = useState<number>();
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => void worker.viewAt(stops[stop] ?? 0).then(setView), [stop]);
  useEffect(
    () => void (picked !== undefined && worker.inspectAt(stops[stop] ?? 0, picked).then(setInspection)),
    [stop, picked],
  );
  useEffect(() => {
    if (stop >= last) setPlaying(false);
    if (!isPlaying || stop >= last) return undefined;
    const timer = setTimeout(
      () => setStop(stop + 1),
      view?.phase.startsWith("move") ? MOVE_MILLISECONDS : ROLL_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, stop]);
  if (!view) return null;

  function jump(to: number): void {
    setPlaying(false);
    setStop(Math.min(Math.max(to, 0), last));
  }
  const showStep = (step: number): void => jump(stops.findLastIndex((each) => each <= step));
  function playOrPause(): void {
    if (stop >= last) setStop(turns[0] ?? 0);
    setPlaying(!isPlaying);
  }
  const told = { view, briefing, settings };
  const shown = picked !== undefined && view.board.pieces[picked].presence === "table" ? [picked] : [];
  return (
    <main class="game review">
      <StatusBar
        view={view}
        briefing={briefing}
        reader={view.agents[0] !== PERSON && view.agents[1] === PERSON ? 1 : 0}
      />
      <div class="field-of-battle">
        <TableView
          {...told}
          animated
          focus={{ key: String(view.steps), wide: wideOf(view), near: latestOf(view) }}
          rings={new Map(shown.map((id) => [id, "picked"]))}
          onKey={(figure, { key }) => {
            if (key === " " || key === "Enter") setPicked(figure);
            return key === " ";
          }}
          gestures={{
            startDrag: () => undefined,
            tap(figure, _adding, at) {
              setPicked(figure);
              if (figure === undefined) explain(...termsAt(view, briefing, at));
            },
          }}
        />
      </div>
      <div class="panel">
        <section class="orders" aria-label="Playback">
          <div class="row answers player">
            <Button
              label="« Turn"
              name="The turn before"
              keys="["
              repeats
              onPress={() => jump(turns.findLast((each) => each < stop) ?? 0)}
            />
            <Button label="‹" name="Back" keys="," repeats onPress={() => jump(stop - 1)} />
            <Button label={isPlaying ? "Pause" : "Play"} keys="p" repeats main onPress={playOrPause} />
            <Button label="›" name="Next" keys="." repeats onPress={() => jump(stop + 1)} />
            <Button
              label="Turn »"
              name="The next turn"
              keys="]"
              repeats
              onPress={() => jump(turns.find((each) => each > stop) ?? last)}
            />
          </div>
          <div class="body">
            <input
              type="range"
              aria-label="Step"
              max={last}
              value={stop}
              onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
            />
            {view.result && <h2 class="result">{view.result}</h2>}
            {shown.length > 0 && (
              <section class="card">
                <FigureCard {...told} picked={shown} inspection={inspection} onClose={() => setPicked(undefined)} />
              </section>
            )}
            {warning ? <p class="note">{warning}</p> : <Coach onShow={showStep} />}
            {chances.length > 0 && (
              <ChanceGraph chances={chances} steps={view.steps} last={stops[last]} onPick={showStep} />
            )}
          </div>
        </section>
        <div class="story">
          <Reason view={view} />
          <Log {...told} />
        </div>
        <News {...told} />
      </div>
    </main>
  );
}
