import { capitalised } from "../../../text/words.ts";
import type { Field, ScenarioFields } from "../../common/scenario-fields.ts";
import type { FeudalData } from "../rules/data.ts";
import { displayName } from "../rules/muster.ts";

const DICE: Field = { kind: "number", key: "dice", label: "Dice of loot" };
const SIDE: Field = { kind: "side", key: "side", label: "For" };

const SCENARIO: readonly Field[] = [
  {
    kind: "numbers",
    key: "markerValues",
    label: "Marker values",
    help: "Dice of loot, one number for each marker. They are shuffled, and lie face down.",
  },
  {
    kind: "group",
    key: "monks",
    label: "Monks",
    help: "They start no fights, and only raiders may attack them.",
    blank: { side: 1, at: [] },
    fields: [
      { ...SIDE, label: "They belong to" },
      { kind: "points", key: "at", label: "Monk" },
    ],
  },
  {
    kind: "side",
    key: "captiveOf",
    label: "Hides a captive",
    none: "Nobody",
    help: "She is hidden in a building with a door, for the other side to find.",
  },
  {
    kind: "list",
    key: "spoils",
    label: "Spoils",
    help: "Dice of loot to take home in a campaign. They do not decide who wins.",
    variants: {
      winning: { label: "For winning", blank: { dice: 2 }, fields: [DICE] },
      captive: { label: "For holding the captive", blank: { dice: 2 }, fields: [DICE] },
      markers: { label: "For markers carried off", blank: { side: 0 }, fields: [SIDE] },
      "markers-kept": {
        label: "For markers kept on the table",
        blank: { side: 1, atLeast: 1, dice: 2 },
        fields: [SIDE, { kind: "number", key: "atLeast", label: "At least" }, DICE],
      },
    },
  },
];

export function scenarioFields({ lists }: FeudalData): ScenarioFields {
  const items = Object.keys(lists).map((list) => [list, capitalised(displayName(list))] as const);
  return {
    scenario: SCENARIO,
    seat: [
      { kind: "switch", key: "outdoors", label: "Starts out of doors" },
      { kind: "choice", key: "list", label: "Taken by the list", items, none: "Any" },
    ],
  };
}
