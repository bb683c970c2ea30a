import type { JSX } from "preact";
import type { Snapshot } from "../../session/session.ts";
import { listed, spelledOut } from "../../text/words.ts";
import { Button, Tick } from "../fields.tsx";
import { inUnits, type Settings } from "../settings.ts";
import { session } from "../worker-client.ts";
import { type FigureHandler, TURN_DEGREES } from "./figure-handler.ts";
import { Choices } from "./orders-panel.tsx";
import type { LiveGame } from "./use-game.ts";
import type { Moving } from "./use-moving.ts";

interface Props {
  readonly snapshot: Snapshot;
  readonly picked: readonly number[];
  /** Left out for figures that the player cannot handle now. */
  readonly handler?: FigureHandler;
  readonly settings: Settings;
  readonly moving: Moving;
  readonly act: LiveGame["act"];
}

/** Who has been picked, and what they can be told to do. */
export function FigureCard({
  snapshot: { roster, board, stats, prompt, conditions: shown },
  picked,
  handler,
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
      {handler?.turn && "width" in base && (
        <div class="row">
          <Button label="↶ Turn left" repeats onPress={() => handler.turn?.(id, -TURN_DEGREES)} />
          <Button label="Turn right ↷" repeats onPress={() => handler.turn?.(id, TURN_DEGREES)} />
        </div>
      )}
      {handler === moving && moveNote && <p class="note">{moveNote}</p>}
      {handler && isRider && prompt?.kind === "move" && (
        <Tick label="Dismount, and go on foot" checked={moving.dismount} onChange={moving.setDismount} />
      )}
      <Choices choices={[...moving.orders, ...aimed]} onPick={(action) => act(() => session.order([action]))} />
    </section>
  );
}
