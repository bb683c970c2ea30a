import type { JSX } from "preact";
import { figureCounts } from "../../games/common/board.ts";
import { showsScore } from "../../play/summary.ts";
import type { Briefing } from "../../session/briefing.ts";
import { PERSON, playerName } from "../../session/person.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS, SIDES, type Side } from "../../state/side.ts";
import { amount, capitalised } from "../../text/words.ts";
import { explain } from "../explain/explainer.tsx";
import { TermButton } from "../explain/terms.tsx";

/** Those who are yet to come on, or have got away, are no losses. */
function strengthOf({ roster, board, turn }: PublicView, side: Side): string {
  const { all, standing } = figureCounts(roster, board, side);
  if (turn === 0) return `${all} strong`;
  const own = board.pieces.filter(({ id }) => roster[id].side === side && roster[id].extra === undefined);
  const [coming, away] = ["reserve", "left"].map((wanted) => own.filter(({ presence }) => presence === wanted).length);
  const others = { "to come": coming, away, lost: all - standing - coming - away };
  const told = Object.entries(others).flatMap(([words, count]) => (count > 0 ? `${count} ${words}` : []));
  return [`${standing} in play`, ...told].join(", ");
}

/** The turn, the phase, each side's strength and score, and the goal of `reader`'s side. */
export function StatusBar({
  view,
  briefing,
  reader,
}: {
  view: PublicView;
  briefing?: Briefing;
  reader: Side;
}): JSX.Element {
  const { scene, agents, board, turn, phase } = view;
  const goal = briefing?.goals[reader];
  const isYou = (side: Side): boolean => agents[side] === PERSON && agents[0] !== agents[1];
  const whose = isYou(reader) ? "Your goal" : `${COLOURS[reader]}'s goal`;
  return (
    <section class="status" aria-label="How the game stands">
      <div class="clock">
        <h2>
          {turn === 0
            ? "Deployment"
            : `Turn ${turn} of ${scene.lastTurn ? `${Math.max(scene.lastTurn.from, turn)} to ` : ""}${scene.turns}`}
        </h2>
        {turn > 0 && !briefing && capitalised(phase)}
        {turn > 0 &&
          Object.entries(briefing?.glossary.phases ?? {}).map(([id, term]) => (
            <span key={id} class="phase" aria-current={id === phase && "step"}>
              <TermButton term={term} isInText={id !== phase} />
            </span>
          ))}
      </div>
      {SIDES.map((side) => (
        <p key={side} class={`standing side-${side}`}>
          <b>{isYou(side) ? `${COLOURS[side]}, you` : COLOURS[side]}</b>
          <span class="warband">
            {scene.warbands[side]}
            {agents[side] !== PERSON && ` (${playerName(agents[side])})`}
          </span>
          <span class="strength">{strengthOf(view, side)}</span>
          {showsScore(scene, board.scores) && (
            <span class="score">
              <small>score</small> {amount(board.scores[side])}
            </span>
          )}
        </p>
      ))}
      {goal && (
        <button
          type="button"
          class="goal"
          aria-keyshortcuts="g"
          onClick={() => explain({ name: "How to win", description: goal.details.join("\n") })}
        >
          <b>{whose}:</b> {goal.summary}
        </button>
      )}
    </section>
  );
}
