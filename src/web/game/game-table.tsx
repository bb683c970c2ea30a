import type { JSX } from "preact";
import type { Point } from "../../geometry/point.ts";
import type { Breach } from "../../rules/ruleset.ts";
import type { Snapshot } from "../../session/session.ts";
import type { Stroke } from "../../session/sketch.ts";
import { NONE } from "../../state/game-state.ts";
import type { Settings } from "../settings.ts";
import type { Ring } from "../table/figures.tsx";
import { around, latestOf, wideOf } from "../table/focus.ts";
import type { Focus } from "../table/framing.ts";
import { TableView } from "../table/table-view.tsx";
import { Banner } from "./banner.tsx";
import { OddsMarks, ReachMarks, ThreatMarks } from "./inspection-marks.tsx";
import { DragMarks, SendMarks, SketchMarks } from "./move-marks.tsx";
import type { Hand } from "./use-hand.ts";
import { readyFigures, useKeys } from "./use-keys.ts";

interface Props {
  readonly hand: Hand;
  /** The game as it stands, whatever is being carried. */
  readonly snapshot: Snapshot;
  readonly settings: Settings;
  readonly breach?: Breach;
  readonly animated: boolean;
  readonly hint?: readonly Stroke[];
  /** The order that the pointer or the focus is on. */
  readonly pointed?: readonly Stroke[];
}

function ringsOf(hand: Hand): Map<number, Ring> {
  const { prompt } = hand.view;
  const rings = new Map<number, Ring>();
  for (const figure of readyFigures(hand)) rings.set(figure, "ready");
  for (const { figure } of hand.targets) rings.set(figure, "target");
  for (const figure of prompt?.kind === "choose" ? [prompt.figure, ...hand.picked] : hand.picked)
    rings.set(figure, "picked");
  return rings;
}

/** What must be in view: a hint, the picked figure's reach, what the question is about, or the latest move. */
function nearOf(hand: Hand, hint?: readonly Stroke[]): Point[] {
  const { view, shown, targets } = hand;
  const { prompt, board } = view;
  if (hint?.length) return hint.flatMap(({ points }) => points);
  if (shown !== undefined && hand.picked.includes(shown))
    return around(board.pieces[shown], prompt?.movers.find(({ figure }) => figure === shown)?.allowance ?? 0);
  if (!prompt) return latestOf(view);
  const asked = prompt.figure === NONE ? [] : [prompt.figure, ...targets.map(({ figure }) => figure)];
  return [...asked, ...readyFigures(hand)].map((id) => board.pieces[id]);
}

/** The view moves when the game does, or a figure is tapped. It holds still for a player's own drags. */
function focusOf(hand: Hand, hint?: readonly Stroke[]): Focus {
  const { view, shown } = hand;
  const { turn, phase, waitingFor, prompt, steps } = view;
  const isOwnMove = prompt?.kind === "move" || waitingFor === "go-on";
  const near = nearOf(hand, hint);
  const key = [turn, phase, isOwnMove || steps, shown, hint !== undefined].join();
  return { key, wide: [...wideOf(view), ...near], near };
}

/** The table of a game in progress, with all that is drawn on it for the player. */
export function GameTable({ hand, snapshot, settings, breach, animated, hint, pointed }: Props): JSX.Element {
  const { view, inspection, moving, held, proposal } = hand;
  const { preview } = moving;
  const keys = useKeys(hand, settings);
  const sent = hand.isNudging
    ? undefined
    : view.prompt?.sendable?.find(({ figure }) => figure === (held?.figure ?? hand.picked[0]));
  const sketch = proposal?.choice?.sketch ?? (preview ? undefined : pointed);
  const threatened = preview ? preview.moves[0] : inspection && view.board.pieces[inspection.figure];
  return (
    <div class="field-of-battle">
      <TableView
        {...{ view, settings, animated, ...keys }}
        briefing={view.briefing}
        focus={focusOf(hand, hint)}
        rings={ringsOf(hand)}
        gestures={hand.gestures}
        under={
          <>
            {inspection?.reach && !moving.dismount && <ReachMarks reach={inspection.reach} />}
            {threatened && <ThreatMarks view={view} threats={(preview ?? inspection)?.threats ?? []} to={threatened} />}
          </>
        }
      >
        {hint && <SketchMarks view={view} sketch={hint} settings={settings} look="sketch hinted" />}
        {sketch && <SketchMarks view={view} sketch={sketch} settings={settings} look="sketch" />}
        {preview && <DragMarks view={view} preview={preview} settings={settings} />}
        {!preview && (
          <OddsMarks view={view} targets={hand.targets.flatMap(({ figure, odds }) => (odds ? { figure, odds } : []))} />
        )}
        {sent && (
          <SendMarks
            from={snapshot.board.pieces[sent.figure]}
            to={held ?? snapshot.board.pieces[sent.figure]}
            allowance={sent.allowance}
            settings={settings}
          />
        )}
      </TableView>
      <Banner hand={hand} breach={breach} settings={settings} />
    </div>
  );
}
