import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { PERSON } from "../../session/person.ts";
import { type Both, forBoth, type Side, withSide } from "../../state/side.ts";
import { readLocal, writeLocal } from "../local-storage.ts";
import type { Library } from "./library.ts";

/** What is chosen on the first screen. Warbands and scenarios go by their keys in the library. "" is no choice. */
export interface Picks {
  readonly ruleset: string;
  readonly scenario: string;
  readonly warbands: Both<string>;
  readonly agents: Both<string>;
  /** The optional rules that have been ticked or unticked. */
  readonly options: Readonly<Record<string, boolean>>;
}

export function blankPicks(ruleset = "", agents: Both<string> = [PERSON, "normal"]): Picks {
  return { ruleset, scenario: "", warbands: ["", ""], agents, options: {} };
}

/** The game's defaults stand in for what has not been chosen, or has been deleted. */
export function withDefaults(picks: Picks, { games, scenarios, warbands }: Library): Picks {
  const { id, defaults } = games.find((game) => game.id === picks.ruleset) ?? games[0];
  return {
    ...picks,
    ruleset: id,
    scenario: scenarios.has(picks.scenario) ? picks.scenario : defaults.scenario,
    warbands: forBoth((side) => (warbands.has(picks.warbands[side]) ? picks.warbands[side] : defaults.warband)),
  };
}

/** With a file picked. A warband goes to the player's side unless another is named. */
export function withPicked(
  picks: Picks,
  { kind, ruleset }: { readonly kind: string; readonly ruleset: string },
  key: string,
  side: Side = picks.agents[1] === PERSON ? 1 : 0,
): Picks {
  const kept = ruleset === picks.ruleset ? picks : blankPicks(ruleset, picks.agents);
  if (kind === "warband") return { ...kept, warbands: withSide(kept.warbands, side, key) };
  return kind === "scenario" ? { ...kept, scenario: key, options: {} } : kept;
}

/** The picks are kept from one visit to the next. */
export function usePicks(): [Picks, Dispatch<StateUpdater<Picks>>] {
  const [picks, setPicks] = useState((): Picks => ({ ...blankPicks(), ...JSON.parse(readLocal("picks") ?? "{}") }));
  // Before the paint, so that a pick that has been seen outlasts a reload.
  useLayoutEffect(() => writeLocal("picks", JSON.stringify(picks)), [picks]);
  return [picks, setPicks];
}
