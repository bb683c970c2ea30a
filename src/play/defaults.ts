export const DEFAULT_RULESET = "ravenfeast";

/** What is played when nothing is named, by ruleset. */
export const DEFAULT_IDS: Readonly<Record<string, { readonly scenario: string; readonly warband: string }>> = {
  ravenfeast: { scenario: "open-field", warband: "war-host" },
  feudal: { scenario: "the-crossroads", warband: "french-retinue" },
};
