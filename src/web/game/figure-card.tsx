import type { JSX } from "preact";
import type { Snapshot } from "../../session/session.ts";
import { listed, spelledOut } from "../../text/words.ts";
import { engine } from "../engine.ts";
import { inUnits, type Settings } from "../settings.ts";
import { type Handling, TURN_DEGREES } from "./handling.ts";
import { Choices } from "./orders-panel.tsx";
import type { GameInHand } from "./use-game.ts";
import type { Moving } from "./use-moving.ts";

interface Props {
  readonly snapshot: Snapshot;
  readonly picked: readonly number[];
  /** Left out for figures that the player cannot handle now. */
  readonly handling?: Handling;
  readonly settings: Settings;
  readonly moving: Moving;
  readonly act: GameInHand["act"];
}

/** Who has been picked, and what they can be told to do. */
export function FigureCard({
  snapshot: { roster, board, stats, prompt, conditions: shown },
  picked,
  handling,
  moving,
  act,
  settings,
}: Props): JSX.Element {
  const [id] = picked;
  const { wounds, conditions, base } = board.pieces[id];
  const aimed = prompt?.choices.filter(({ target }) => target === id) ?? [];
  const moveNote = conditions.map((condition) => shown[condition]?.moveNote).find(Boolean);
  const isRider = "diameter" in base && base.diameter > 1;
  return (
    <section class="card">
      <h3>{listed(picked.map((figure) => roster[figure].name))}</h3>
      {picked.length === 1 && (
        <p class="note">
          {[`${wounds} of ${roster[id].wounds} wounds left`, ...conditions.map(spelledOut)].join(", ")}.{" "}
          {inUnits(settings, stats[id])}.
        </p>
      )}
      {handling?.turn && "width" in base && (
        <div class="row">
          <button type="button" data-repeats onClick={() => handling.turn?.(id, -TURN_DEGREES)}>
            ↶ Turn left
          </button>
          <button type="button" data-repeats onClick={() => handling.turn?.(id, TURN_DEGREES)}>
            Turn right ↷
          </button>
        </div>
      )}
      {handling === moving && moveNote && <p class="note">{moveNote}</p>}
      {handling && isRider && prompt?.kind === "move" && (
        <label class="tick">
          <input type="checkbox" checked={moving.dismount} onChange={() => moving.setDismount(!moving.dismount)} />
          Dismount, and go on foot
        </label>
      )}
      <Choices choices={[...moving.orders, ...aimed]} onPick={(action) => act(() => engine.order(action))} />
    </section>
  );
}
