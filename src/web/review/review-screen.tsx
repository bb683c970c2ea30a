import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Picture } from "../../session/picture.ts";
import { COLOURS } from "../../state/side.ts";
import { engine } from "../engine.ts";
import { Log, Reason, Standing } from "../game/panels.tsx";
import type { Settings } from "../settings.ts";
import { TableView } from "../table/table-view.tsx";
import { ChanceGraph } from "./chance-graph.tsx";

export type Review = Awaited<ReturnType<typeof engine.openRecord>>;

export function ReviewScreen({
  review: { stops, chances, warning },
  settings,
}: {
  review: Review;
  settings: Settings;
}): JSX.Element | null {
  const [stop, setStop] = useState(0);
  const [picture, setPicture] = useState<Picture>();
  const last = stops.length - 1;
  useEffect(() => void engine.pictureAt(stops[stop] ?? 0).then(setPicture), [stop]);
  if (!picture) return null;
  return (
    <main class="game">
      <div class="field-of-battle">
        <TableView picture={picture} settings={settings} animated />
      </div>
      <aside>
        <Standing picture={picture} />
        <section class="orders">
          {warning && <p class="note">{warning}</p>}
          {chances.length > 0 && <ChanceGraph chances={chances} steps={picture.steps} last={stops[last]} />}
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={stop}
            onInput={({ currentTarget }) => setStop(currentTarget.valueAsNumber)}
          />
          <div class="row">
            <button type="button" data-repeats disabled={stop <= 0} onClick={() => setStop(stop - 1)}>
              Back
            </button>
            <button type="button" data-repeats class="main" disabled={stop >= last} onClick={() => setStop(stop + 1)}>
              Next
            </button>
          </div>
          {picture.result && <h2 class="result">{picture.result}</h2>}
        </section>
        {picture.why && <Reason who={COLOURS[picture.why.side]} why={picture.why} />}
        <Log picture={picture} settings={settings} />
      </aside>
    </main>
  );
}
