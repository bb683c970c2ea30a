import { type GameRecord, hasCurrentRules } from "../formats/record.ts";

/** A warning for a record that cannot be checked; nothing for one that can. */
export function uncheckedWarning(record: GameRecord): string | undefined {
  if (hasCurrentRules(record)) return undefined;
  const rules = `version ${record.rulesVersion} of the ${record.ruleset} rules`;
  return `Not checked: this game was played under ${rules}, which this Holmgang does not have. It is shown as recorded.`;
}
