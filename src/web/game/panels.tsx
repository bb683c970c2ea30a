// The parts of the side panel that a game and a record share.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figureCounts } from "../../games/common/board.ts";
import { showsScore } from "../../play/summary.ts";
import { PERSON, playerName } from "../../session/person.ts";
import type { PublicView } from "../../session/public-view.ts";
import type { Explanation } from "../../state/explanation.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import { amount, capitalised } from "../../text/words.ts";
import { inUnits, type Settings } from "../settings.ts";

export function Scoreboard({ view }: { view: PublicView }): JSX.Element {
  const { scene, roster, agents, board, turn, phase } = view;
  return (
    <section class="standing">
      <h2>{turn === 0 ? "Deployment" : `Turn ${turn} of ${scene.turns}: ${capitalised(phase)}`}</h2>
      {SIDES.map((side) => {
        const { all, standing } = figureCounts(roster, board, side);
        return (
          <p key={side} class={`side-${side}`}>
            <b>{COLOURS[side]}</b> {scene.warbands[side]} (
            {agents[side] === PERSON && agents[0] !== agents[1] ? "you" : playerName(agents[side])})
            <span>
              {standing} of {all}
              {showsScore(scene, board.scores) && `, score ${amount(board.scores[side])}`}
            </span>
          </p>
        );
      })}
    </section>
  );
}

export function Reason({ who, why }: { who: string; why: Explanation }): JSX.Element {
  return (
    <p class="reason">
      <b>{who}:</b> {why.purpose}.{" "}
      <span>
        {who === "Hint" ? "Your" : `${who}'s`} chance of winning: {Math.round(100 * why.chance)}%.
      </span>
    </p>
  );
}

export function Log({ view: { log, steps }, settings }: { view: PublicView; settings: Settings }): JSX.Element {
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
      {log.map(({ turn, phases, scores }) => (
        <section key={turn}>
          <h3>{turn === 0 ? "Deployment" : `Turn ${turn}`}</h3>
          {phases.map(({ name, lines }) => (
            <>
              {name && <h4>{name}</h4>}
              {lines.map((line) => (
                <p key={line} class={line.startsWith(" ") ? "inset" : ""}>
                  {inUnits(settings, line)}
                </p>
              ))}
            </>
          ))}
          {turn < log.length - 1 && <p class="note">{scores.join(" ")}</p>}
        </section>
      ))}
    </div>
  );
}
