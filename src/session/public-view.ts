import { figureLetters } from "../drawing/lettering.ts";
import { drawCasualties } from "../drawing/panel.ts";
import type { GameRecord } from "../formats/record.ts";
import type { RecordedSetup } from "../formats/record-scene.ts";
import type { Wording } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import { type Frame, frameOf } from "../play/frames.ts";
import { type TurnTold, tellTurn } from "../play/story.ts";
import { describeResult } from "../play/summary.ts";
import { type RecordedTurn, turnsOf } from "../play/turns.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Explanation } from "../state/explanation.ts";
import { type Both, COLOURS, enemyOf, type Side } from "../state/side.ts";

/** A game as an onlooker sees it after some steps. It comes from events alone, and so holds no secret. */
export interface PublicView extends Frame {
  readonly scene: RecordedSetup;
  readonly roster: readonly RosterEntry[];
  readonly agents: Both<string>;
  readonly steps: number;
  readonly phase: string;
  readonly log: readonly TurnTold[];
  /** The latest reason that a bot gave for something that could be seen. */
  readonly why?: Explanation & { readonly side: Side };
  readonly result?: string;
  /** What else came of the game, such as loot and prisoners. */
  readonly aftermath: readonly string[];
  /** The last turn's moves, of each side that has yet to move in this one. */
  readonly earlierTrails: Frame["trails"];
  /** How the game's figures are drawn, so that the page need not load the game. */
  readonly looks: Pick<Wording, "conditions" | "extras" | "glyphs">;
  /** The marks where figures fell, as SVG. */
  readonly casualties: string;
}

export function hasEnded({ outcome, fault }: GameRecord): boolean {
  return (outcome ?? fault) !== undefined;
}

/** Each turn as it was told, by its last event. Telling is most of a view's time, and a turn that is over never changes. */
const told = new WeakMap<GameEvent, TurnTold>();

function toldOnce(record: GameRecord, turn: RecordedTurn): TurnTold {
  const last = turn.phases.findLast(({ moments }) => moments.length > 0)?.moments.at(-1)?.event;
  const words = (last && told.get(last)) ?? tellTurn(record, turn);
  if (last) told.set(last, words);
  return words;
}

/** A bot speaks of the other side as the enemy, who may be the reader. */
function toOnlooker(purpose: string, side: Side): string {
  return purpose.replace(/\bthe enemy\b/gi, COLOURS[enemyOf(side)]);
}

export function publicViewOf(whole: GameRecord, steps = whole.steps.length): PublicView {
  const ended = steps === whole.steps.length && hasEnded(whole);
  const record = { ...whole, steps: whole.steps.slice(0, steps) };
  const { scene, roster, agents } = record;
  const turns = turnsOf(record);
  const frames = turns.slice(-2).map((turn) => frameOf(record, turn));
  const frame = frames[frames.length - 1];
  const before = frames.at(-2);
  const hasMoved = new Set(frame.trails.map(({ figure }) => roster[figure].side));
  const { conditions, extras, glyphs } = wordingOf(record.ruleset);
  const phase = record.steps.flatMap(({ events }) => events).findLast((event) => event.type === "phase")?.phase;
  const explained = record.steps.findLast(
    (step) => "why" in step && step.why && step.events.some(({ type }) => type === "moved" || type === "declared"),
  );
  return {
    ...frame,
    scene,
    roster,
    agents,
    steps,
    phase: phase ?? "deployment",
    log: turns.map((turn) => toldOnce(record, turn)),
    why:
      explained && "why" in explained && explained.why
        ? { ...explained.why, purpose: toOnlooker(explained.why.purpose, explained.side), side: explained.side }
        : undefined,
    result: ended ? describeResult(whole) : undefined,
    aftermath: (ended && whole.outcome && wordingOf(record.ruleset).tellOutcome?.(roster, whole.outcome)) || [],
    earlierTrails: before?.trails.filter(({ figure }) => !hasMoved.has(roster[figure].side)) ?? [],
    // A turn's last blows would otherwise be gone before they were seen.
    attacks: hasMoved.size === 0 && frame.attacks.length === 0 ? (before?.attacks ?? []) : frame.attacks,
    looks: { conditions, extras, glyphs },
    casualties: drawCasualties(roster, figureLetters(roster), frame).join(""),
  };
}
