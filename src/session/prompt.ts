import { answerFrom } from "../agents/deploying.ts";
import type { Controls, Mover } from "../games/common/controls.ts";
import type { Row } from "../games/common/form.ts";
import { partOf, tacticsOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import { type Decision, type GameState, NONE } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import { spelledOut } from "../text/words.ts";
import type { Proposal } from "./deployments.ts";

export function controlsOf(game: Game): Controls {
  return partOf(game.setup.scenario.ruleset, "controls");
}

export interface Choice {
  readonly label: string;
  readonly action: Action;
  readonly odds?: string;
  /** The figure that it is aimed at, so that it can be chosen on the table. */
  readonly target?: number;
}

export interface Placement extends Point {
  readonly figure: number;
  readonly facing?: number;
  readonly onFoot?: boolean;
}

/** What a person is being asked. */
export interface Prompt {
  readonly side: Side;
  /** Whether he answers by placing figures, by moving them or from a list. */
  readonly kind: "place" | "move" | "choose";
  readonly question: string;
  /** Whether he is yet to deploy, and so has a use for a deployment. */
  readonly isSettingUp?: boolean;
  /** The figure that it is about, or `NONE`. */
  readonly figure: number;
  /** The advised one is first. For `place`, they are ready deployments. */
  readonly choices: readonly Choice[];
  readonly movers: readonly Mover[];
  /** The same decision as a form, if that says more than the choices. */
  readonly rows?: readonly Row[];
  /** The figures that he may answer by dragging, as with a teleport. */
  readonly sendable?: readonly Mover[];
}

const QUESTIONS: Readonly<Record<string, string>> = {
  edge: "Which edge is yours?",
  deploy: "Deploy your warband",
  arrive: "Bring on the late arrivals",
  hide: "Where do you hide the captive?",
  order: "You won the initiative",
  dissolve: "Keep your shieldwalls?",
  move: "Move your figures",
  dash: "Run on",
  groups: "Set your morale groups",
  cast: "Cast a spell?",
  spears: "Use the second rank's spears?",
  shoot: "Choose a target",
  strike: "Choose whom to strike",
  heroic: "Call a heroic action?",
  "counter-charge": "Counter-charge?",
  flee: "Head for the hills?",
  power: "Spend Power?",
  faith: "Spend Faith?",
  blows: "Share out the Hits",
  fights: "Split the melee",
  weapon: "Choose a weapon",
  preach: "Bless or curse?",
  reroll: "Re-roll a die?",
  push: "Push the losers back?",
  yield: "Offer to yield?",
  ransom: "Take him for ransom?",
  escape: "Try to escape?",
  fall: "Drop off the edge?",
};

/** The one figure that an action is aimed at, if there is just one. */
function targetOf(action: Action): number | undefined {
  const { target, targets, blows } = action as { target?: number; targets?: number[]; blows?: { target: number }[] };
  const aims = new Set(targets ?? blows?.map((blow) => blow.target) ?? [target]);
  return aims.size === 1 ? [...aims][0] : undefined;
}

/** Legal actions as a person would choose among them. Those that read alike are offered once. */
function choicesOf(game: Game, view: GameState, actions: readonly Action[]): Choice[] {
  const tactics = tacticsOf(game.setup.scenario.ruleset);
  const menu = game.candidates(view);
  const choices = new Map<string, Choice>();
  for (const action of actions.filter((offered) => !game.check(view, offered))) {
    const label = controlsOf(game).wordsFor?.(game, action) ?? tactics.purposeOf(game, view, menu, action);
    const target = targetOf(action);
    if (!choices.has(label))
      choices.set(label, { label, action, target, odds: controlsOf(game).oddsOf(game, view, action) });
  }
  return [...choices.values()];
}

export function promptOf(game: Game, view: GameState, proposal?: Proposal): Prompt {
  const { side, topic, figure } = view.pending as Decision;
  const controls = controlsOf(game);
  const question = QUESTIONS[topic] ?? `Choose: ${spelledOut(topic)}`;
  if (controls.moveTopics.includes(topic)) {
    return { side, kind: "move", question, figure: NONE, choices: [], movers: controls.movers(game, view) };
  }
  const tactics = tacticsOf(game.setup.scenario.ruleset);
  const advised = tactics.choose(game, view, tactics.styleFor(game, side));
  const actions = [
    advised,
    ...game.candidates(view).map(({ action }) => action),
    ...controls.furtherChoices(game, view),
  ];
  const [first, ...others] = choicesOf(game, view, actions);
  // Holding fire and the like would otherwise lie among the targets.
  others.sort((a, b) => Number(a.odds === undefined) - Number(b.odds === undefined));
  const kind = "placements" in advised ? "place" : "choose";
  const isProposed = topic === "deploy" && proposal?.deployment.seat === side;
  const proposed = isProposed ? answerFrom(proposal.deployment, game, tactics, view) : undefined;
  const rows = controls.formOf(game, view)?.rows ?? [];
  const sendable = controls.sending?.who(game, view);
  return {
    side,
    kind,
    question,
    figure,
    isSettingUp: topic === "edge" || topic === "deploy",
    choices: [...(proposal && proposed ? [{ label: proposal.name, action: proposed }] : []), first, ...others],
    movers: [],
    rows: rows.length > 1 ? rows : undefined,
    sendable,
  };
}

/** Ready orders for the figures that a person has picked: the bots' menu for one, and what several can do together. */
export function ordersFor(game: Game, view: GameState, figures: readonly number[]): Choice[] {
  const controls = controlsOf(game);
  const [figure] = figures;
  const about = { ...view, pending: { ...(view.pending as Decision), figure } };
  if (figures.length > 1) return choicesOf(game, about, controls.jointOrders(game, view, figures));
  if (!controls.movers(game, view).some((mover) => mover.figure === figure)) return [];
  const moves = game.candidates(about).filter(({ intent }) => intent !== "hold");
  return choicesOf(game, about, [...moves.map(({ action }) => action), { type: "hold", figure } as Action]);
}
