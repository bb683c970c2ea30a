import type { Point } from "../../geometry/point.ts";
import type { Action, Game, RosterEntry } from "../../rules/ruleset.ts";
import type { GameEvent } from "../../state/event.ts";
import type { GameState } from "../../state/game-state.ts";
import type { Random } from "../../state/random.ts";
import type { Armoury } from "./armoury.ts";
import type { Form } from "./form.ts";
import type { FigureCard, Glossary, Term } from "./glossary.ts";
import type { ScenarioFields } from "./scenario-fields.ts";

/** Where a player has dragged a figure, and how he wants it to go. */
export interface Drag {
  readonly figure: number;
  readonly to: Point;
  /** Left out, it faces the nearest enemy. */
  readonly facing?: number;
  readonly dismount?: boolean;
}

/** A drag's path is looked for up to this many times a figure's move, so that one too long can be shown with its cost. */
export const SEARCH_RANGE = 3;

/** The move that a drag comes to. It may be illegal: the rules are asked afterward. */
export interface DraggedMove<A extends Action = Action> {
  readonly action: A;
  /** The waypoints after its start. It may end a little way from the drag, snapped against an enemy. */
  readonly path: readonly Point[];
  readonly facing: number;
  /** It would leave the figure as it is, and so is not worth its move. */
  readonly isIdle: boolean;
  /** Inches of movement. The cost is `Infinity` if terrain bars the path. */
  readonly cost: number;
  readonly allowance: number;
}

/** A figure that may go somewhere, and the inches that it has. */
export interface Movable {
  readonly figure: number;
  readonly allowance: number;
}

/** How one kind of decision is put to a person. */
export interface TopicControl {
  readonly question: string;
  /** What hangs on the answer. */
  readonly help: string;
  /** It is answered by moving figures. */
  readonly isMove?: true;
  /** It comes in the midst of an attack, and so is part of the attack's result. */
  readonly isInAttack?: true;
  /** In a campaign it has lasting results, so it is never answered for him. */
  readonly mattersInCampaign?: true;
}

/** How one kind of roll is put to a person with real dice. */
export interface RollControl {
  /** To follow "rolls 1D6". `@` is the other figure, and its brackets go if there is none. */
  readonly words: string;
  /** Its part in an attack: to hit, to win a fight, to settle the harm, or to replace another die. */
  readonly part?: "hit" | "fight" | "harm" | "reroll";
  /** Nobody may see these dice, so the computer rolls them. */
  readonly isSecret?: true;
}

/** A condition that a real table shows, by a counter or by how the miniature stands. */
export interface ConditionControl {
  readonly begins: string;
  readonly ends: string;
  /** Its end goes without saying when the figure is in this condition. */
  readonly supersededBy?: string;
  /** What a person who picks such a figure to move it should know. */
  readonly moveNote?: string;
}

/** For a game in which both sides of a melee roll at once, and the winners then share out hits. */
export interface FightControls<A extends Action, Topic extends string, Purpose extends string> {
  readonly firstRoll: Purpose;
  readonly sharing: Topic;
  /** An answer with its hits shared out at random, as any of the answers shares one. It may be illegal. */
  reshared(answer: A, answers: readonly A[], random: Random): A;
  /** Who won, and with what hits, before their harm is rolled. */
  hitsWords(roster: readonly RosterEntry[], events: readonly GameEvent[], answers: readonly A[]): string;
}

/** The odds of an attack. */
export interface Odds {
  readonly words: string;
  /** The chance that it wounds, or that a spell works. */
  readonly chance: number;
  /** The chance that the attacker is wounded, if he can be. */
  readonly risk?: number;
}

/** A figure as it is now, for a program. */
export interface FigureFacts {
  /** Its stat line, with what its gear and abilities add. */
  readonly stats: Readonly<Record<string, number>>;
  /** The ids of its traits, spells, gear and skills. */
  readonly kit: readonly string[];
  readonly conditions: readonly string[];
  readonly hasMoved: boolean;
}

/** How a person plays one game: what he is asked, what a drag means, and what he may choose beyond the bots' menu. */
export interface Controls<
  G extends Game = Game,
  S extends GameState = GameState,
  A extends Action = Action,
  Topic extends string = string,
  Purpose extends string = string,
> {
  readonly armoury: Armoury;
  scenarioFields(data: unknown): ScenarioFields;
  glossary(data: unknown): Glossary;
  readonly options: Readonly<Record<string, Term>>;
  /** Examples of the choices that are made for him, unless he asks for them. */
  readonly minorChoices: readonly string[];
  cardOf(game: G, state: S, figure: number): FigureCard;
  factsOf(game: G, state: S, figure: number): FigureFacts;
  canSee(game: G, state: S, figure: number, other: number): boolean;

  // Choosing
  readonly topics: Readonly<Record<Topic, TopicControl>>;
  /** For a topic that comes up in several ways, the words for this one. */
  questionOf?(game: G, state: S): Pick<TopicControl, "question" | "help"> | undefined;
  /** Answers to the pending decision beyond the bots' menu. Any that are illegal are dropped. */
  furtherChoices(game: G, state: S): A[];
  formOf(game: G, state: S): Form<A> | undefined;
  /** The figures that may be sent somewhere in answer to the pending decision, as by a spell, how far, and how. */
  readonly sending?: { help(game: G): string; who(game: G, state: S): Movable[]; action(figure: number, to: Point): A };
  /** Words for an answer, where those that a bot gives for it would not let a person tell it from the others. */
  wordsFor?(game: G, action: A): string | undefined;
  targetsOf(action: A): readonly number[];
  /** The odds of the attack that a legal action makes, if it makes one. */
  oddsOf(game: G, state: S, action: A): Odds | undefined;
  /** Whether an event may show a player something that was hidden, so that he cannot take it back. */
  reveals(event: GameEvent): boolean;

  // Moving
  /** The figures that may move now. */
  movers(game: G, state: S): Movable[];
  draggedMove(game: G, state: S, drag: Drag): DraggedMove<A>;
  /** The inches that a figure may move and still shoot or cast, if it has anything to shoot. */
  shotAllowance(game: G, state: S, figure: number): number | undefined;
  /** Whom a figure could shoot from where it stands. */
  shotsOf(game: G, state: S, figure: number): { readonly target: number; readonly odds: Odds }[];
  /** The action that leaves one figure where he stands. */
  hold(figure: number): A;
  /** The action that leaves everyone else where he stands. */
  endMoves(state: S): A;
  /** What several figures might do together. An illegal order is there so that the rules can say why. */
  jointOrders(game: G, state: S, figures: readonly number[]): A[];
  /** The figure that an action moves, if it is a move, and whether it goes without a formation. */
  moveOf(action: A): { readonly figure: number; readonly isAlone: boolean } | undefined;

  // Table mode
  readonly conditions: Readonly<Record<string, ConditionControl>>;
  readonly rolls: Readonly<Record<Purpose, RollControl>>;
  /** What came of an attack, with nothing left out that changes a figure. */
  resultWords(roster: readonly RosterEntry[], events: readonly GameEvent[]): string;
  /** What the rest of an attack depends on, besides its result so far. It is compared as JSON. */
  restOfAttack(state: S): unknown;
  readonly fights?: FightControls<A, Topic, Purpose>;
}
