import type { JSX } from "preact";
import type { Briefing } from "../../session/briefing.ts";
import type { Inspection } from "../../session/inspection.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS, enemyOf } from "../../state/side.ts";
import { listed, lookUp } from "../../text/words.ts";
import { StatLine } from "../explain/terms.tsx";
import { Button } from "../fields.tsx";
import { inUnits, type Settings } from "../settings.ts";
import { Portrait } from "../table/figures.tsx";

interface Props {
  readonly view: PublicView;
  readonly briefing?: Briefing;
  readonly picked: readonly number[];
  readonly inspection?: Inspection;
  readonly settings: Settings;
  readonly onNext?: () => void;
  readonly onClose: () => void;
}

/** Who has been picked, with his numbers and rules. */
export function FigureCard({ view, briefing, picked, inspection, settings, onNext, onClose }: Props): JSX.Element {
  const piece = view.board.pieces[picked[0]];
  const states = piece.conditions.flatMap((id) => lookUp(briefing?.glossary.conditions ?? {}, id) ?? []);
  const card = inspection && { ...inspection.card, rules: [...states, ...inspection.card.rules] };
  return (
    <>
      <div class="who">
        <Portrait piece={piece} view={view} />
        <h3>{listed(picked.map((figure) => view.roster[figure].name))}</h3>
        <span class="note">{COLOURS[view.roster[piece.id].side]}</span>
        {onNext && <Button label="Next" name="Next figure" repeats onPress={onNext} />}
        <Button label="×" name="Put the card away" onPress={onClose} />
      </div>
      {card && <StatLine card={card} inUnits={(text) => inUnits(settings, text)} />}
    </>
  );
}

/** What is drawn on the table round a figure, in words. */
export function Prospects({ view, inspection }: { view: PublicView; inspection: Inspection }): JSX.Element | null {
  const nameOf = (id: number): string => view.roster[id].name;
  const foes = `${COLOURS[enemyOf(view.roster[inspection.figure].side)]}'s`;
  const isCarrier = view.board.markers.some(({ carrier, carriedOff }) => carrier === inspection.figure && !carriedOff);
  const { threats, targets, reach } = inspection;
  const shots = targets.filter(({ way }) => way === "shoot");
  const by = (way: string): string[] =>
    threats.filter((threat) => threat.way === way).map(({ figure }) => nameOf(figure));
  const keeps =
    reach?.shotAllowance === 0 ? "If it moves at all, it cannot shoot." : "It keeps its shot inside the green line.";
  const lines = [
    isCarrier && "It is carrying a marker.",
    shots.length > 0 &&
      `From here it can shoot ${foes} ${listed(shots.map(({ figure, odds }) => `${nameOf(figure)} (${Math.round(100 * odds.chance)}%)`))}.`,
    reach?.shotAllowance !== undefined && keeps,
    by("charge").length > 0 && `${foes} ${listed(by("charge"))} could charge it.`,
    by("shoot").length > 0 && `${foes} ${listed(by("shoot"))} could shoot it.`,
  ].filter(Boolean);
  return lines.length > 0 ? <p class="note prospects">{lines.join(" ")}</p> : null;
}
