// Gives a bot the rules of its game.

import type { Tactics } from "../agents/tactics.ts";
import type { Controls } from "../games/common/controls.ts";
import { moduleOf, partOf } from "../games/index.ts";
import { gap } from "../geometry/gap.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Breach, Candidate, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import { forBoth, type Side } from "../state/side.ts";
import type { BotAction, BotGame, BotSeat } from "./bot.ts";
import { menuFor, scriptedIn } from "./menu.ts";
import { positionOf } from "./position.ts";

const RANDOM_STEPS = 2 ** 32;
/** In inches: a move that ends further than this from where it was meant to has not got there. */
const NEAR_ENOUGH = 0.1;
/** No game keeps bases in melee further apart. */
const MELEE_GAP = 1.001;

export function fractionsFrom(random: Random): () => number {
  return () => random.below(RANDOM_STEPS) / RANDOM_STEPS;
}

/** Why something is no action at all, if it is not. */
export function shapeFault(game: Game, answer: unknown): string | undefined {
  const [issue] = schemaFor(game).safeParse(answer).error?.issues ?? [];
  return issue && (issue.path.length > 0 ? `${issue.path.join(".")}: ${issue.message}` : issue.message);
}

type Schema = ReturnType<ReturnType<typeof moduleOf>["actionSchema"]>;
const schemas = new WeakMap<Game, Schema>();

export function schemaFor(game: Game): Schema {
  const schema = schemas.get(game) ?? moduleOf(game.setup.scenario.ruleset).actionSchema(game.roster.length);
  schemas.set(game, schema);
  return schema;
}

type Measures = Pick<BotGame, "gap" | "canSee" | "reach" | "moveTo" | "charge" | "odds">;

function measuresOf(game: Game, check: BotGame["check"], imagine: BotGame["imagine"]): Measures {
  const controls = (): Controls => partOf(game.setup.scenario.ruleset, "controls");
  function baseOf({ figures }: GameState, id: number): GameState["figures"][number]["base"] {
    if (figures[id]?.presence !== "table") throw new RangeError(`there is no figure ${id} on the table`);
    return figures[id].base;
  }
  function reach(state: GameState, id: number): number {
    const { pending } = state;
    const movers =
      pending.kind === "decision" && controls().topics[pending.topic].isMove ? controls().movers(game, state) : [];
    return movers.find(({ figure }) => figure === id)?.allowance ?? 0;
  }
  function legalMove(
    state: GameState,
    figure: number,
    to: Point,
    isThere: (end: Point) => boolean,
  ): BotAction | undefined {
    if (reach(state, figure) === 0) return undefined;
    const { action, path } = controls().draggedMove(game, state, { figure, to: { x: to.x, y: to.y } });
    return isThere(path.at(-1) ?? baseOf(state, figure)) && !game.check(state, action)
      ? (action as BotAction)
      : undefined;
  }
  function odds(state: GameState, action: BotAction): ReturnType<BotGame["odds"]> {
    const found = check(state, action) ? undefined : controls().oddsOf(game, imagine(state), action);
    return found && { chance: found.chance, risk: found.risk ?? 0 };
  }
  return {
    reach,
    odds,
    gap: (state, figure, other) => gap(baseOf(state, figure), baseOf(state, other)),
    canSee(state, figure, other) {
      for (const id of [figure, other]) baseOf(state, id);
      return controls().canSee(game, state, figure, other);
    },
    moveTo: (state, figure, to) => legalMove(state, figure, to, (end) => distance(end, to) <= NEAR_ENOUGH),
    charge(state, figure, other) {
      const [own, target] = [baseOf(state, figure), baseOf(state, other)];
      if (state.figures[figure].side === state.figures[other].side) return undefined;
      const move = legalMove(
        state,
        figure,
        target,
        (end) => distance(end, target) <= own.outer + target.outer + MELEE_GAP,
      );
      return move && (odds(state, move)?.chance ?? 0) > 0 ? move : undefined;
    },
  };
}

function duelIn(
  { setup: { scenario, warbands, data } }: Game,
  ids: readonly number[],
  shooting: boolean,
): ReturnType<BotGame["duel"]> {
  const recruits = warbands.flatMap(({ figures }) => figures);
  const figures = forBoth((side) => {
    if (!recruits[ids[side]]) throw new RangeError(`there is no figure ${ids[side]} in either warband`);
    return { ...recruits[ids[side]], circumstances: [] };
  });
  const switches = { ...moduleOf(scenario.ruleset).ruleset.options, ...scenario.options };
  const duel = {
    figures,
    data,
    shooting,
    cover: [],
    options: Object.keys(switches).filter((option) => switches[option]),
  };
  const calculator = partOf(scenario.ruleset, "odds");
  if (calculator.faults(duel).length > 0) return undefined;
  return Object.fromEntries(
    Object.entries(calculator.odds(duel).chances).map(([name, chance]) => [name, chance.valueOf()]),
  );
}

export function botSeat(
  game: Game,
  tactics: Tactics,
  side: Side,
  random: Random,
  options: BotSeat["options"],
): BotSeat {
  const imagine = (view: GameState): GameState => game.imagine(view, random);
  function check(state: GameState, action: BotAction): Breach | undefined {
    const fault = shapeFault(game, action);
    return fault === undefined
      ? game.check(state, action)
      : { rule: "turn.sequence", message: `that is no action (${fault})` };
  }
  return {
    side,
    options,
    random: fractionsFrom(random),
    game: {
      scenario: game.setup.scenario,
      roster: game.roster,
      candidates: (state) => menuFor(game, tactics, state).menu as Candidate<BotAction>[],
      scripted: (state) => scriptedIn(game, tactics, state) as BotAction,
      check,
      imagine,
      apply: (state, action) => game.apply(state, action),
      roll: (state, dice) => game.roll(state, dice),
      position: (state) => positionOf(game, state),
      ...measuresOf(game, check, imagine),
      duel: (figure, other, shoot = false) => duelIn(game, [figure, other], shoot),
    },
  };
}
