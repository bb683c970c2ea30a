import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS } from "../../state/side.ts";
import { Button } from "../fields.tsx";
import { Log, Reason, Scoreboard } from "../game/panels.tsx";
import type { Settings } from "../settings.ts";
import { TableView } from "../table/table-view.tsx";
import { worker } from "../worker-client.ts";
import { ChanceGraph } from "./chance-graph.tsx";
import { Coach } from "./coach.tsx";

export type Review = Awaited<ReturnType<typeof worker.openRecord>>;

export function ReviewScreen({
  review: { stops, chances, warning },
  settings,
}: {
  review: Review;
  settings: Settings;
}): JSX.Element | null {
  const [stop, setStop] = useState(0);
  const [view, setView] = useState<PublicView>();
  const last = stops.length - 1;
  useEffect(() => void worker.viewAt(stops[stop] ?? 0).then(setView), [stop]);
  if (!view) return null;
  return (
    <main class="game">
      <div class="field-of-battle">
        <TableView view={view} settings={settings} animated />
      </div>
      <aside>
        <Scoreboard view={view} />
        <section class="orders">
          {warning && <p class="note">{warning}</p>}
          {chances.length > 0 && <ChanceGraph chances={chances} steps={view.steps} last={stops[last]} />}
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={stop}
            onInput={({ currentTarget }) => setStop(currentTarget.valueAsNumber)}
          />
          <div class="row">
            <Button label="Back" repeats disabled={stop <= 0} onPress={() => setStop(stop - 1)} />
            <Button label="Next" repeats main disabled={stop >= last} onPress={() => setStop(stop + 1)} />
          </div>
          {view.result && <h2 class="result">{view.result}</h2>}
        </section>
        {!warning && <Coach onShow={(step) => setStop(stops.findLastIndex((each) => each <= step))} />}
        {view.why && <Reason who={COLOURS[view.why.side]} why={view.why} />}
        <Log view={view} settings={settings} />
      </aside>
    </main>
  );
}
