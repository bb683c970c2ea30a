// What the page can ask of the record that is being stepped through, in the worker.

import { type GameRecord, hasCurrentRules, parseRecord } from "../../formats/record.ts";
import type { Source } from "../../parsing/source.ts";
import { underCurrentRules } from "../../play/replay.ts";
import { uncheckedWarning } from "../../play/unchecked-warning.ts";
import { briefingOf } from "../../session/briefing.ts";
import { chancesOf } from "../../session/chances.ts";
import type { GameHistory } from "../../session/game-history.ts";
import { type Inspection, inspectionOf } from "../../session/inspection.ts";
import { publicViewOf } from "../../session/public-view.ts";
import { historyOf } from "../../session/saving.ts";
import { type CoachedSide, coachedSides } from "./coached-sides.ts";

let record: GameRecord;
/** Only if today's rules can follow it. */
let history: GameHistory | undefined;

export const reviewController = {
  /** `stops` are the steps at which something can be seen to happen, and `turns` the places among them where one begins. */
  openRecord(source: Source) {
    record = underCurrentRules(parseRecord(source));
    history = hasCurrentRules(record) ? historyOf(record, source.name) : undefined;
    const stops = record.steps.flatMap(({ events }, step) => (events.length > 0 ? step + 1 : []));
    const turns = [...stops.keys()].filter((stop) =>
      record.steps[stops[stop] - 1].events.some((event) => event.type === "turn" && event.turn > 0),
    );
    const { scenario, data } = history?.game.setup ?? {};
    const briefing = scenario && briefingOf(scenario, data);
    return { stops, turns, briefing, chances: history ? chancesOf(history) : [], warning: uncheckedWarning(record) };
  },
  /** What the dice were worth, and what the decisions cost. */
  coach: (): CoachedSide[] => coachedSides(record),
  viewAt: (steps: number) => publicViewOf(record, steps),
  inspectAt: (steps: number, figure: number): Inspection | undefined =>
    history && inspectionOf(history.game, history.stateAt(steps), figure),
};
