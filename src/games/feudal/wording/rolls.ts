import { lookUp } from "../../../text/words.ts";
import { hitsClause } from "../../common/story/attacks.ts";
import type { Rolled } from "../../common/story/dice.ts";
import { PLAIN_WORDING, type RollWording, type Verdicts } from "../../common/wording.ts";
import type { Purpose } from "../rules/kinds.ts";

interface FeudalRollWording extends RollWording {
  /** The verb for dice that are rolled in a fight. */
  readonly fight?: string;
  /** A roll that settles a hit. `@` is whoever is in the way. */
  readonly hit?: Verdicts;
  /** A roll on the way, in a move. */
  readonly hurdle?: Verdicts;
}

const PLUCK: Verdicts = { pass: "passes", fail: "fails" };
const WOUND: Verdicts = { pass: "a wound", fail: "no wound" };

export const ROLLS: Readonly<Record<Purpose, FeudalRollWording>> = {
  ...PLAIN_WORDING.rolls,
  drop: { rollOff: { heading: "Dice", prize: (side, isTie) => `${isTie ? "On a tie, " : ""}${side} has the Drop` } },

  jump: { hurdle: { pass: "clears an obstacle", fail: "balks at an obstacle" } },
  climb: { hurdle: { pass: "makes a climb", fail: "slips on a climb" } },

  attack: { fight: "attacks with" },
  parry: { fight: "parries with" },
  reroll: { fight: "re-rolls a die to", isReroll: true },
  vicious: { fight: "follows up viciously with" },
  confirm: { fight: "rolls to confirm with" },

  shoot: { attack: "shot", clause: hitsClause },
  "in-the-way": { hit: { pass: "past @", fail: "stopped by @" } },
  "into-fight": { hit: { pass: "on the enemy in the fight", fail: "on a friend in the fight" } },
  shield: { hit: { pass: "past the shield", fail: "stopped by the shield" } },
  rider: { hit: { pass: "on the rider", fail: "on the mount" } },
  wound: { hit: WOUND },
  fall: { hit: WOUND },
  dodge: { hit: { pass: "dodged", fail: "not dodged" } },
  minstrel: { hit: { pass: "saved by the minstrel's playing", fail: "not saved by the minstrel" } },
  faith: { hit: { pass: "cancelled by 1 Faith", fail: "1 Faith spent in vain" } },
  concussion: {
    hit: { pass: "a concussion", fail: "no concussion" },
    test: { tries: "rolls for concussion on", pass: "succeeds", fail: "fails" },
  },

  hills: { test: { tries: "tests Pluck to keep the warband in the field", ...PLUCK } },
  fear: { test: { tries: "tests Pluck to face a fearsome enemy", ...PLUCK } },
  repartee: { test: { tries: "tests Pluck against a sharp tongue", ...PLUCK } },
  faithful: {
    test: { tries: "tests Pluck at prayer", pass: "gains 1 Faith", fail: "gains nothing", tells: ["faithful"] },
  },
  wake: {
    test: { tries: "rolls to wake", pass: "comes round", fail: "stays unconscious", tells: ["unconscious", "prone"] },
  },
  mount: { test: { tries: "tries to mount", pass: "is in the saddle", fail: "fails" } },
  escape: { test: { tries: "tries to escape", pass: "breaks free", fail: "is held", tells: ["prisoner"] } },
  stairs: { test: { tries: "totters on the stairs", pass: "stays up", fail: "tumbles" } },
  mockery: { test: { tries: "mocks the enemy", pass: "raises a laugh", fail: "falls flat" } },
  blessing: { test: { tries: "preaches", pass: "is heeded", fail: "is not heeded" } },
  curse: { test: { tries: "denounces", pass: "takes away 1 Pluck", fail: "is not heeded", tells: ["cursed"] } },

  // These have passages of their own.
  thrown: {},
  dash: {},
  "rival-calls": {},
  // Never told, as it would give away what the markers are worth.
  deal: {},
};

export function wordingFor({ purpose }: Rolled): FeudalRollWording {
  return lookUp<FeudalRollWording>(ROLLS, purpose) ?? {};
}
