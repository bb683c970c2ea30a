// Acts that have no target: heroic actions, a minstrel's march, the search of a building.
import { lookUp, spelledOut } from "../../text/words.ts";
import { pointsOf } from "./dice.ts";
import { type EventOf, eventAt, line, type Moment, named, type Passage, type Roster } from "./moment.ts";
import { spot } from "./placing.ts";

const ACTS: Readonly<Record<string, string>> = {
  "heroic-move": "calls a heroic move",
  "heroic-shoot": "calls heroic shooting",
  "heroic-fight": "calls a heroic fight",
  tune: "strikes up a march",
};

export function tellAct(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  { figure, act }: EventOf<"declared">,
): Passage {
  const who = named(roster, figure);
  if (act === "search") {
    const found = eventAt(moments, start + 1, "placed");
    const search = `${who} searches the building at ${spot(moments[start].before.pieces[figure])}`;
    return found && roster[found.figure].extra === "captive"
      ? line(`${search}, and finds the captive!`, 2)
      : line(`${search}, and finds nobody.`);
  }
  const deed = `${who} ${lookUp(ACTS, act) ?? `declares ${spelledOut(act)}`}`;
  const spent = eventAt(moments, start + 1, "spent");
  return spent?.figure === figure ? line(`${deed}, for ${pointsOf(spent)}.`, 2) : line(`${deed}.`);
}
