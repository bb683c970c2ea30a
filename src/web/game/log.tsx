import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TurnTold } from "../../play/story.ts";
import type { Briefing } from "../../session/briefing.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS } from "../../state/side.ts";
import { Explained, termsOf } from "../explain/terms.tsx";
import { inUnits, type Settings } from "../settings.ts";

/** Why the computer made its latest move. */
export function Reason({
  view: { why, result },
  showsChance,
}: {
  view: PublicView;
  showsChance?: boolean;
}): JSX.Element | null {
  if (!why || result !== undefined) return null;
  return (
    <p class="reason">
      <b>{COLOURS[why.side]}:</b> {why.purpose}.{" "}
      {showsChance && <span>It puts its chance of winning at {Math.round(100 * why.chance)}%.</span>}
    </p>
  );
}

export function latestLineOf({ log }: PublicView): string | undefined {
  return log.flatMap(({ phases }) => phases.flatMap(({ lines }) => lines)).findLast((line) => !/^ |:$/.test(line));
}

/** It is drawn again only when its words change, though each snapshot brings a new copy of them. */
function Turn(props: { told: TurnTold; isOver: boolean; briefing?: Briefing; settings: Settings }): JSX.Element {
  const { told, isOver, briefing, settings } = props;
  const { turn, phases, scores } = told;
  return useMemo(() => {
    const terms = briefing ? termsOf(briefing.glossary) : [];
    return (
      <section>
        <h3>{turn === 0 ? "Deployment" : `Turn ${turn}`}</h3>
        {phases.map(({ name, lines }) => (
          <>
            {name && (
              <h4>
                <Explained text={name} terms={terms} />
              </h4>
            )}
            {lines.map((line) => (
              <p key={line} class={line.startsWith(" ") ? "inset" : ""}>
                <Explained text={inUnits(settings, line)} terms={terms} />
              </p>
            ))}
          </>
        ))}
        {isOver && <p class="note">{scores.join(" ")}</p>}
      </section>
    );
  }, [JSON.stringify(told), isOver, settings]);
}

export function Log({
  view,
  briefing,
  settings,
}: {
  view: PublicView;
  briefing?: Briefing;
  settings: Settings;
}): JSX.Element {
  const { log, steps, result } = view;
  const element = useRef<HTMLDivElement>(null);
  const showLatest = (): void => element.current?.scrollTo(0, element.current.scrollHeight);
  useLayoutEffect(showLatest, [steps]);
  useLayoutEffect(() => {
    // It gives up room to the panels above, which would push its last lines out of sight.
    const watcher = new ResizeObserver(showLatest);
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log" role="log" aria-label="What has happened" tabIndex={0} ref={element}>
      {log.map((told, index) => (
        <Turn
          key={told.turn}
          {...{ told, briefing, settings }}
          isOver={index < log.length - 1 || result !== undefined}
        />
      ))}
    </div>
  );
}
