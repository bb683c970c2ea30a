import { PLAIN_WORDING, type Wording } from "../../common/wording.ts";
import type { Purpose } from "../rules/kinds.ts";
import type { FeudalOutcome } from "../rules/outcome.ts";
import type { FeudalScenario } from "../rules/scenario.ts";
import { tellAftermath } from "./aftermath.ts";
import { isSequel, isUntold } from "./asides.ts";
import { tellPassage } from "./passages.ts";
import { ROLLS } from "./rolls.ts";

const CHARGE = { line: "glowing", key: "a charge with the lance" } as const;

export const feudalWording: Wording<Purpose> = {
  rolls: ROLLS,
  manners: {
    ...PLAIN_WORDING.manners,
    ride: { verb: "ride(s)" },
    charge: { verb: "charge(s)", trail: CHARGE },
    "counter-charge": { verb: "counter-charge(s)", trail: CHARGE },
    push: { verb: "(is|are) pushed" },
    fall: { verb: "fall(s)" },
  },
  conditions: {
    unconscious: { begins: "(is|are) knocked unconscious", ends: "come(s) round", sign: "Z" },
    prone: { begins: "(is|are) knocked to the ground", ends: "stand(s) up", sign: "↓", key: "on the ground" },
    stunned: { key: "unhorsed this turn" },
    prisoner: {
      begins: "yield(s) for ransom, and (is|are) taken prisoner",
      ends: "(is|are) left unguarded, and go(es) free",
    },
    peaceful: { begins: "keep(s) out of the fighting", ends: "join(s) in the fighting" },
    "holding-captive": {
      begins: "take(s) charge of the captive",
      ends: "lose(s) hold of the captive",
      key: "holds the captive",
    },
    // These pass in a moment, or change only a number.
    blocked: { begins: "(is|are) blocked, and take(s) double Hits", ends: "(is|are) no longer blocked", mark: "none" },
    heartened: {
      begins: "(is|are) heartened, and will pass the next Pluck test",
      ends: "(is|are) heartened no longer",
      mark: "none",
    },
    banner: { begins: "pick(s) up the banner", ends: "drop(s) the banner", mark: "none" },
    faithful: { mark: "none" },
    cursed: { mark: "none" },
  },
  acts: {
    ...PLAIN_WORDING.acts,
    "heroic-move": "calls a heroic move",
    "heroic-shoot": "calls heroic shooting",
    "heroic-fight": "calls a heroic fight",
    tune: "strikes up a march",
  },
  removals: { "ransom.escort": "(is|are) led off the table, to be ransomed" },
  defeats: { ...PLAIN_WORDING.defeats, fled: "heads for the hills" },
  extras: {
    mount: {
      key: "a loose mount",
      fill: "#9a6230",
      sign: { d: "M-5 8L-1 0L-6 2L-8 -1L-2 -6L-1 -9L1 -6.5Q8 -3 6.5 8z", fill: "#f3e2c4" },
      isRidden: true,
      fate: "killed",
    },
    monk: { key: "a monk", fill: "#5e554b", sign: { d: "M0 -6v12M-4 -2h8", stroke: "#fff", "stroke-width": 2.2 } },
    captive: {
      key: "the captive",
      fill: "#f08fc8",
      sign: { d: "M-5.5 4l-1 -8l3.7 3.5l2.8 -5.5l2.8 5.5l3.7 -3.5l-1 8z", fill: "#26211a" },
      isNeutral: true,
    },
  },
  glyphs: {
    lord: "crown",
    baron: "crown",
    captain: "crown",
    "brother-commander": "crown",
    "weapons-master": "star",
    knight: "helm",
    "brother-knight": "helm",
    escorcheur: "helm",
    serjeant: "sword",
    routier: "sword",
    "brother-serjeant": "sword",
    brigand: "axe",
    "man-at-arms": "shield",
    bowman: "bow",
    "welsh-bowman": "bow",
    crossbowman: "crossbow",
    serf: "fork",
    villain: "fork",
    peasant: "fork",
    "mounted-serjeant": "horseshoe",
    healer: "cross",
    "bishops-envoy": "cross",
    minstrel: "note",
    "camp-follower": "pot",
  },
  tell: tellPassage,
  isUntold,
  isSequel,
  tellOutcome: (roster, { aftermath }: FeudalOutcome) => (aftermath ? tellAftermath(roster, aftermath) : []),
  tellScenario: ({ captiveOf }: FeudalScenario, nameOf) =>
    captiveOf === undefined ? [] : [`${nameOf(captiveOf)} hides a captive in one of the buildings.`],
};
