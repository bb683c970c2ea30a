import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Breach } from "../../rules/ruleset.ts";
import type { LabelledAction } from "../../session/prompt.ts";
import { capitalised } from "../../text/words.ts";
import { Button, Tick } from "../fields.tsx";
import { isUsingKeys } from "../keyboard.ts";
import { inUnits, type Settings } from "../settings.ts";
import { Portrait } from "../table/figures.tsx";
import { session } from "../worker-client.ts";
import { Choices } from "./choices.tsx";
import { FigureCard, Prospects } from "./figure-card.tsx";
import { TURN_DEGREES } from "./figure-handler.ts";
import { PlacingOptions } from "./placing-options.tsx";
import type { LiveGame } from "./use-game.ts";
import type { Hand } from "./use-hand.ts";
import { nextAmong, readyFigures } from "./use-keys.ts";

interface Props {
  readonly hand: Hand;
  readonly settings: Settings;
  readonly act: LiveGame["act"];
  readonly onPoint: (choice?: LabelledAction) => void;
}

function PickSeveral({ hand }: { hand: Hand }): JSX.Element {
  return <Tick label="Pick several, to move as one or form up" checked={hand.isAdding} onChange={hand.setAdding} />;
}

/** The figures that are yet to move, to pick by name. */
export function ReadyList({ hand }: { hand: Hand }): JSX.Element {
  const { view } = hand;
  return (
    <>
      <div class="ready-list">
        {readyFigures(hand).map((id) => (
          <button key={id} type="button" tabIndex={-1} onClick={() => hand.pick([id])}>
            <Portrait piece={view.board.pieces[id]} view={view} />
            <span class="unseen">Pick </span>
            {view.roster[id].name}
          </button>
        ))}
      </div>
      <PickSeveral hand={hand} />
    </>
  );
}

/** The picked figures' card, and all that they can be told to do. */
export function FigureOrders({ hand, settings, act, onPoint }: Props): JSX.Element {
  const { view, picked, inspection, moving, placing } = hand;
  const { prompt, roster, steps } = view;
  const [id] = picked;
  const { conditions, base } = view.board.pieces[id];
  const [refusal, setRefusal] = useState<Breach>();
  useEffect(() => void session.jointBreachOf(picked).then(setRefusal), [picked.join(), steps]);
  const handler = prompt?.kind === "choose" && !hand.isNudging ? undefined : hand.handlerOf(id);
  const moveNote = conditions.map((condition) => view.conditions[condition]?.moveNote).find(Boolean);
  const next = nextAmong(readyFigures(hand), id);
  // The card has the figure's name at its head.
  const orders = [...moving.orders, ...(prompt?.choices.filter(({ target }) => target === id) ?? [])].map((order) => ({
    ...order,
    label: order.label.startsWith(`${roster[id].name} `)
      ? capitalised(order.label.slice(roster[id].name.length + 1))
      : order.label,
  }));
  return (
    <section class="card">
      <FigureCard
        {...{ view, picked, inspection, settings }}
        briefing={view.briefing}
        onNext={next === undefined || next === id ? undefined : () => hand.pick([next])}
        onClose={() => hand.pick([])}
      />
      {refusal && !moveNote && <p class="note">They cannot form up: {refusal.message}.</p>}
      {handler && isUsingKeys() && (
        <p class="note">The arrow keys carry it, Enter puts it down, and N picks the next.</p>
      )}
      {prompt?.sendable?.some(({ figure }) => figure === id) && (
        <p class="note">{inUnits(settings, prompt.sendingHelp ?? "")}</p>
      )}
      {inspection && <Prospects view={view} inspection={inspection} />}
      <Choices choices={orders} onPoint={onPoint} onPick={({ action }) => act(() => session.order([action]))} />
      {handler?.turn && "width" in base && (
        <div class="row">
          <Button label="↶ Turn left" repeats onPress={() => handler.turn?.(id, -TURN_DEGREES)} />
          <Button label="Turn right ↷" repeats onPress={() => handler.turn?.(id, TURN_DEGREES)} />
        </div>
      )}
      {handler === moving && moveNote && <p class="note">{moveNote}</p>}
      {handler && "diameter" in base && base.diameter > 1 && prompt?.kind === "move" && (
        <Tick label="Dismount, and go on foot" checked={moving.dismount} onChange={moving.setDismount} />
      )}
      {picked.length === 1 && handler === placing && (
        <PlacingOptions snapshot={view} figure={id} placing={placing} onSwap={(figure) => hand.pick([figure])} />
      )}
      {handler && prompt && prompt.kind !== "choose" && <PickSeveral hand={hand} />}
    </section>
  );
}
