import { DEFAULT_RULESET, moduleOf } from "../../games/index.ts";
import { PERSON } from "../../session/person.ts";
import type { Scenario } from "../../state/scenario.ts";
import { type Both, type Side, withSide } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";

/** What is chosen on the first screen. Warbands and scenarios go by their keys in the library. */
export interface Picks {
  readonly ruleset: string;
  readonly scenario: string;
  readonly warbands: Both<string>;
  readonly agents: Both<string>;
  /** The optional rules that have been ticked or unticked. */
  readonly options: Readonly<Record<string, boolean>>;
}

export function usualPicks(ruleset = DEFAULT_RULESET, agents: Both<string> = [PERSON, "normal"]): Picks {
  const { scenario, warband } = moduleOf(ruleset).defaults;
  return { ruleset, scenario, warbands: [warband, warband], agents, options: {} };
}

/** With a file picked. A warband goes to the player's side unless another is named. */
export function withPicked(
  picks: Picks,
  read: { scenario: Scenario } | { warband: Warband },
  key: string,
  side: Side = picks.agents[1] === PERSON ? 1 : 0,
): Picks {
  const { ruleset } = "scenario" in read ? read.scenario : read.warband;
  const kept = ruleset === picks.ruleset ? picks : usualPicks(ruleset, picks.agents);
  return "scenario" in read ? { ...kept, scenario: key } : { ...kept, warbands: withSide(kept.warbands, side, key) };
}
