import { sum } from "simple-statistics";
import type { AgentMaker } from "../../src/agents/agent.ts";
import type { Action } from "../../src/rules/ruleset.ts";
import type { Decision, GameState } from "../../src/state/game-state.ts";
import { type Both, enemyOf } from "../../src/state/side.ts";
import { grouped, markdownTable } from "../common/markdown.ts";
import type { Pair } from "../common/pairs.ts";
import { benchGameOf } from "../games/index.ts";

/** How often an agent chose each kind of action, by names such as `move: charge`. */
export type Census = Record<string, number>;

const nameOf = (topic: string, kind: string): string => `${topic}: ${kind}`;

/** The same agent, which also enters each of its actions in `census`. */
export function withCensus(maker: AgentMaker, census: Census): AgentMaker {
  return (context) => {
    const agent = maker(context);
    const { kindsOf } = benchGameOf(context.game.setup.scenario.ruleset);
    function enter(view: GameState, action: Action): Action {
      for (const kind of kindsOf(context.game, view, action)) {
        const name = nameOf((view.pending as Decision).topic, kind);
        census[name] = (census[name] ?? 0) + 1;
      }
      return action;
    }
    return {
      decide(view) {
        const answer = agent.decide(view);
        return answer instanceof Promise ? answer.then((action) => enter(view, action)) : enter(view, answer);
      },
    };
  };
}

/** How often each of two agents chose each kind of action, and the kinds never chosen. */
export function censusTable(
  ruleset: string,
  agents: Both<string>,
  pairs: readonly Pair<{ readonly censuses: Both<Census> }>[],
): string {
  const games = pairs.flatMap((pair) => pair.games);
  const listed = Object.entries(benchGameOf(ruleset).kinds).flatMap(([topic, kinds]) =>
    kinds.map((kind) => nameOf(topic, kind)),
  );
  const seen = games.flatMap(({ censuses }) => censuses.flatMap(Object.keys));
  const totals = [...new Set([...listed, ...seen])].map((name) => ({
    name,
    first: sum(games.map(({ censuses, seat }) => censuses[seat][name] ?? 0)),
    second: sum(games.map(({ censuses, seat }) => censuses[enemyOf(seat)][name] ?? 0)),
  }));
  const neverBy = (who: string, unchosen: typeof totals): string =>
    `- Never chosen by ${who}: ${unchosen.map(({ name }) => name).join("; ") || "none"}.`;
  const rows = totals.map(({ name, first, second }) => [name, grouped(first), grouped(second)]);
  const notByFirst = totals.filter(({ first }) => first === 0);
  const notBySecond = totals.filter(({ second }) => second === 0);
  const notByEither = notByFirst.filter(({ second }) => second === 0);
  return [
    markdownTable(["Kind of action", ...agents], rows),
    "",
    neverBy(agents[0], notByFirst),
    neverBy(agents[1], notBySecond),
    neverBy("either", notByEither),
  ].join("\n");
}
