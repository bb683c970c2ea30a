// A fight in which all roll at once, and then compare their dice.
import type { GameEvent } from "../../../state/event.ts";
import { counted, listed } from "../../../text/words.ts";
import { needOf, pointsOf } from "../../common/story/dice.ts";
import { agreeing, eventAt, named } from "../../common/story/moment.ts";
import type { Passage, Roster, Story } from "../../common/wording.ts";
import { wordingFor } from "./rolls.ts";

/** Whose dice an event is about, and what is said of it. */
function deedOf(roster: Roster, event: GameEvent): { figure: number; words: string } | undefined {
  if (event.type === "declared" && event.act === "support") {
    return { figure: event.target, words: `has the support of ${named(roster, event.figure)}` };
  }
  if (event.type === "spent" && event.results) {
    return { figure: event.figure, words: `spends ${pointsOf(event)} to make the dice ${event.results.join(" ")}` };
  }
  if (event.type !== "rolled") return undefined;
  const verb = wordingFor(event).fight;
  return verb === undefined
    ? undefined
    : { figure: event.figure, words: `${verb} ${event.results.join(" ")} (${needOf(event)})` };
}

/** The fight whose dice begin at `start`, if one does: who is in it, a line for each one's dice, and who won. */
export function tellFight({ roster, moments }: Story, start: number): Passage | undefined {
  const deeds: { figure: number; words: string }[] = [];
  for (const { event } of moments.slice(start)) {
    const deed = deedOf(roster, event);
    if (!deed) break;
    deeds.push(deed);
  }
  const fought = eventAt(moments, start + deeds.length, "fought");
  if (fought === undefined || fought.figures.length === 0) return undefined;
  const { figures, winners, hits } = fought;
  const first = figures.filter((figure) => roster[figure].side === roster[figures[0]].side);
  const second = figures.filter((figure) => !first.includes(figure));
  const rolls = figures.map((figure) => {
    const own = deeds.filter((deed) => deed.figure === figure).map(({ words }) => words);
    return `${named(roster, figure)} ${listed(own) || "rolls no dice"}.`;
  });
  const margin = hits > 0 ? `by ${counted(hits, "Hit")}` : "the draw, with no Hits";
  const verdict =
    winners.length === 0 ? "A draw." : `${named(roster, ...winners)} ${agreeing("win(s)", winners.length)} ${margin}.`;
  return {
    lines: [
      `${named(roster, ...first)} ${agreeing("fight(s)", first.length)} ${named(roster, ...second)}:`,
      ...[...rolls, verdict].map((words) => `  ${words}`),
    ],
    length: deeds.length + 1,
    sequel: "below",
  };
}
