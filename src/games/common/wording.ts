import type { RosterEntry } from "../../rules/ruleset.ts";
import type { GameEvent } from "../../state/event.ts";
import type { Outcome } from "../../state/outcome.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Side } from "../../state/side.ts";
import { lookUp } from "../../text/words.ts";
import type { Board } from "./board.ts";
import type { Glyph } from "./glyphs.ts";

/**
 * How a game is told and drawn. Whatever it has no entry for is told in plain words, such as "rolls for luck".
 * A phrase that may be said of one figure or of several is written as "move(s)" or "(is|are) slain".
 */
export interface Wording<Purpose extends string = string> {
  readonly rolls: Readonly<Record<Purpose, RollWording>>;
  readonly manners: Entries<MannerWording>;
  /** Where a figure has several conditions with a sign, the first of them here is shown. */
  readonly conditions: Entries<ConditionWording>;
  /** The verb for each act that a figure can declare. */
  readonly acts: Entries<string>;
  /** What becomes of a figure, by the id of the rule that removes it. */
  readonly removals: Entries<string>;
  /** What the loser does, by the reason for which the game ends. */
  readonly defeats: Entries<string>;
  readonly extras: Entries<ExtraWording>;
  /** The sign of each stock troop. */
  readonly glyphs: Entries<Glyph>;
  /** The passage that begins at `start`, if the game tells it in a way of its own. */
  tell?(story: Story, start: number): Passage | undefined;
  /** Whether a moment goes unsaid, because it is a secret or its neighbours tell of it. */
  isUntold?(moments: readonly Moment[], index: number): boolean;
  /** Whether the moment at `start` follows from a passage that has a `sequel`. */
  isSequel?(story: Story, start: number, sequel: Sequel): boolean;
  /** Lines to follow the result. */
  tellOutcome?(roster: Roster, outcome: Outcome): string[];
  /** Sentences for a map, about the game's own keys of a scenario. */
  tellScenario?(scenario: Scenario, nameOf: (side: Side) => string): string[];
}

type Entries<Entry> = Readonly<Record<string, Entry>>;

/** What is said of a roll that passes, and of one that fails. */
export interface Verdicts {
  readonly pass: string;
  readonly fail: string;
}

export interface RollWording {
  /** Both sides roll, and `prize` is said of the side that is first as a result. */
  readonly rollOff?: { readonly heading: string; prize(side: string, isTie: boolean): string };
  /** A roll that has a sentence to itself. */
  readonly test?: TestWording;
  /** A roll that makes an attack of this kind. */
  readonly attack?: AttackKind;
  /** The target of an attack rolls it. */
  readonly isDefence?: boolean;
  /** For an attack or a defence: how it came out, as a clause of the attack's sentence. */
  readonly clause?: (passed: number, dice: number) => string;
  /** It takes the place of the single die before it. */
  readonly isReroll?: boolean;
}

export type AttackKind = "shot" | "blow" | "spell";

export interface TestWording extends Verdicts {
  readonly tries: string;
  /** The conditions that it brings on or ends, which these words already tell of. */
  readonly tells?: readonly string[];
  /** One figure rolls for a group, which the condition that follows then names. */
  readonly isForGroup?: boolean;
}

export interface MannerWording {
  readonly verb: string;
  /** Left out, the move is drawn as a plain line. */
  readonly trail?: { readonly line: TrailLine; readonly key: string };
  /** Figures that move so are told together, even when they engage. */
  readonly isFormation?: boolean;
  /** It is told even of a figure that gets nowhere. */
  readonly isAlwaysTold?: boolean;
}

export type TrailLine = "dashed" | "dotted" | "glowing";

export interface ConditionWording {
  /** What is said on entering it and on leaving it. */
  readonly begins?: string;
  readonly ends?: string;
  /** It comes with a figure's last wound, and this is said in place of that. */
  readonly death?: string;
  /** How a base shows it: by a badge unless this says otherwise. */
  readonly mark?: "shields" | "none";
  /** What its badge says, if not its initial. */
  readonly sign?: string;
  /** What a picture's key calls it, if not by its id. */
  readonly key?: string;
}

/** A kind of figure that is no member of a warband. It is drawn with a sign in place of letters. */
export interface ExtraWording {
  readonly key: string;
  readonly fill: string;
  /** The attributes of an SVG path. */
  readonly sign: Readonly<Record<string, string | number>>;
  /** Its rim is not in a side's colour. */
  readonly isNeutral?: boolean;
  /** A figure on a base like its own is drawn as riding it. */
  readonly isRidden?: boolean;
  /** What its last wound makes of it, if not what it makes of a warrior. */
  readonly fate?: string;
}

export type Roster = readonly RosterEntry[];

/** An event, and the table just before it. */
export interface Moment<Event extends GameEvent = GameEvent> {
  readonly event: Event;
  readonly before: Board;
}

/** The moments of one phase, and what is needed to tell them. */
export interface Story {
  readonly wording: Wording;
  readonly roster: Roster;
  readonly moments: readonly Moment[];
}

/** The words for some moments in a row, and how many moments they cover. */
export interface Passage {
  readonly lines: readonly string[];
  readonly length: number;
  readonly sequel?: Sequel;
}

/** Where whatever follows from a passage is told: on its last line, or on lines under it. */
export type Sequel = "beside" | "below";

/** Enough for any game, and what each game's own wording starts from. */
export const PLAIN_WORDING: Wording<"deploy" | "last-turn"> = {
  rolls: {
    "last-turn": { test: { tries: "rolls for the end of the game", pass: "it ends", fail: "it goes on" } },
    deploy: { rollOff: { heading: "Dice for deployment", prize: (side) => `${side} goes first` } },
  },
  manners: { walk: { verb: "move(s)" }, nudge: { verb: "(is|are) nudged" } },
  conditions: {},
  acts: { shoot: "shoots at" },
  removals: {},
  defeats: { conceded: "concedes" },
  extras: {},
  glyphs: {},
};

export function extraWording({ extras }: Wording, { extra }: Pick<RosterEntry, "extra">): ExtraWording | undefined {
  return extra === undefined ? undefined : lookUp(extras, extra);
}
