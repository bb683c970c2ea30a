import { hitsClause } from "../../common/story/attacks.ts";
import { PLAIN_WORDING, type Wording } from "../../common/wording.ts";
import type { Purpose } from "../rules/kinds.ts";

const LOW_WINS = "(low wins, less 1 for each Hero and Leader)";
const RETREAT = { line: "dashed", key: "fled or withdrew" } as const;
const FLIGHT = { line: "dotted", key: "flew or was teleported" } as const;

export const ravenfeastWording: Wording<Purpose> = {
  ...PLAIN_WORDING,
  rolls: {
    ...PLAIN_WORDING.rolls,
    deploy: { rollOff: { heading: `Dice for deployment ${LOW_WINS}`, prize: (side) => `${side} goes first` } },
    initiative: { rollOff: { heading: `Dice ${LOW_WINS}`, prize: (side) => `The winner has ${side} go first` } },
    morale: {
      test: { tries: "checks morale", pass: "stands firm", fail: "breaks", tells: ["fleeing"], isForGroup: true },
    },
    rally: {
      test: { tries: "tries to rally", pass: "takes heart", fail: "fails", tells: ["fleeing"], isForGroup: true },
    },
    shoot: { attack: "shot", clause: hitsClause },
    strike: { attack: "blow", clause: hitsClause },
    "free-attack": { attack: "blow", clause: hitsClause },
    cast: { attack: "spell", clause: (passed) => (passed > 0 ? "it works" : "it fizzles") },
    fireball: {},
    resist: { isDefence: true, clause: (passed) => (passed > 0 ? "resisted" : "not resisted") },
    cover: { isDefence: true, clause: (passed) => (passed > 0 ? "stopped by cover" : "through cover") },
    save: {
      isDefence: true,
      clause: (passed, dice) => (passed === 0 ? "not saved" : passed === dice ? "saved" : `${passed} saved`),
    },
  },
  manners: {
    ...PLAIN_WORDING.manners,
    wall: { verb: "march(es) in shieldwall", isFormation: true },
    flee: { verb: "flee(s)", trail: RETREAT, isAlwaysTold: true },
    withdraw: { verb: "withdraw(s)", trail: RETREAT },
    fly: { verb: "fl(ies|y)", trail: FLIGHT },
    teleport: { verb: "(is|are) teleported", trail: FLIGHT },
  },
  conditions: {
    shieldwall: {
      begins: "(joins the|form a) shieldwall",
      ends: "(is|are) no longer in a shieldwall",
      mark: "shields",
    },
    fleeing: { begins: "turn(s) tail", ends: "stop(s) running", sign: "!" },
    song: { death: "dies a death worthy of a song!" },
  },
  acts: {
    ...PLAIN_WORDING.acts,
    strike: "strikes",
    "free-attack": "takes a parting blow at",
    withdraw: "tries to break away from",
  },
  removals: {
    "magic.teleport": "(is|are) cast off the table and killed",
    "morale.flee": "run(s) off the table",
    "morale.rally": "quit(s) the field",
  },
  glyphs: {
    jarl: "crown",
    champion: "star",
    huskarl: "helm",
    berserker: "swords",
    hirdman: "shield",
    bondi: "spear",
    archer: "bow",
    thrall: "sling",
    troll: "club",
    rider: "horseshoe",
    valkyrie: "wings",
    seer: "eye",
  },
};
