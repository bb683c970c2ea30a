import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Problem } from "../fields.tsx";
import { Picture } from "../markup.tsx";
import { messageOf, worker } from "../worker-client.ts";
import type { CoachedSide } from "./coached-sides.ts";

/** Each side's luck and worst mistakes. Judging takes a few seconds, so it waits to be asked. */
export function Coach({ onShow }: { onShow: (step: number) => void }): JSX.Element {
  const [state, setState] = useState<{ sides?: CoachedSide[]; isJudging?: boolean; problem?: string }>({});
  function judge(): void {
    setState({ isJudging: true });
    worker.coach().then(
      (sides) => setState({ sides }),
      (error) => setState({ problem: messageOf(error) }),
    );
  }
  return (
    <section class="coach" aria-live="polite">
      {!state.sides && (
        <Button label={state.isJudging ? "Judging…" : "Find the mistakes"} disabled={state.isJudging} onPress={judge} />
      )}
      <Problem text={state.problem} />
      {state.sides?.map(({ title, summary, note, mistakes }) => (
        <div key={title}>
          <h2>{title}</h2>
          <p>{summary}</p>
          <p class="note">{note}</p>
          {mistakes.map(({ step, lines: [heading, ...lines], picture }) => (
            <article key={step}>
              <h3>{heading}</h3>
              <Picture svg={picture} />
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
              <Button label="Show it on the table" name={`Show ${heading}`} onPress={() => onShow(step)} />
            </article>
          ))}
        </div>
      ))}
    </section>
  );
}
