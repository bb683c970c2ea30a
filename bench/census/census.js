import { markdownTable } from "../common/markdown.js";
import * as feudal from "./feudal.js";
import * as ravenfeast from "./ravenfeast.js";

/** For each ruleset: `KINDS`, written out so that one never chosen shows, and `kindsOf(game, view, action)`. */
const CENSUSES = { ravenfeast, feudal };

/** The same agent, which also adds the kinds of each action that it chooses to `counts`. */
export function counting(maker, counts) {
  return (context) => {
    const agent = maker(context);
    const { kindsOf } = CENSUSES[context.game.setup.scenario.ruleset];
    function note(view, action) {
      for (const kind of kindsOf(context.game, view, action)) counts[kind] = (counts[kind] ?? 0) + 1;
      return action;
    }
    return {
      decide(view) {
        const answer = agent.decide(view);
        return answer instanceof Promise ? answer.then((action) => note(view, action)) : note(view, answer);
      },
    };
  };
}

function totalsByAgent(trials) {
  const totals = new Map(trials.flatMap(({ agents }) => agents.map((name) => [name, { seats: 0, counts: {} }])));
  for (const trial of trials) {
    for (const { kinds, seat } of trial.pairs().flatMap(({ games }) => games)) {
      for (const [side, counts] of kinds.entries()) {
        const total = totals.get(trial.agents[side === seat ? 0 : 1]);
        total.seats++;
        for (const [kind, count] of Object.entries(counts)) total.counts[kind] = (total.counts[kind] ?? 0) + count;
      }
    }
  }
  return totals;
}

/** How often each agent of some trials chose each kind of action, and the kinds never chosen. */
export function censusTable(ruleset, trials) {
  const byAgent = totalsByAgent(trials);
  const names = [...byAgent.keys()].map((name) => `\`${name}\``);
  const totals = [...byAgent.values()];
  // A kind that the list lacks is shown all the same.
  const kinds = [...new Set([...CENSUSES[ruleset].KINDS, ...totals.flatMap(({ counts }) => Object.keys(counts))])];
  const row = (title, count) => [title, ...totals.map((total) => count(total).toLocaleString("en-US"))];
  const rows = kinds.map((kind) => row(kind, ({ counts }) => counts[kind] ?? 0));
  const unchosen = (among) => kinds.filter((kind) => among.every(({ counts }) => !counts[kind])).join("; ") || "none";
  const lines = totals.map((total, index) => `- Never chosen by ${names[index]}: ${unchosen([total])}.`);
  if (totals.length > 1) lines.push(`- Never chosen by any: ${unchosen(totals)}.`);
  const table = markdownTable(["Kind of action", ...names], [row("_Sides played_", ({ seats }) => seats), ...rows]);
  return [table, "", ...lines].join("\n");
}
