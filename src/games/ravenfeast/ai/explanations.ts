import {
  COMMON_FORMATIONS,
  COMMON_MOVES,
  type IntentWords,
  nameForDecidingSide,
  purposeOfDeployment,
  purposeOfMove,
} from "../../../agents/intents.ts";
import { inMelee } from "../../../rules/figures.ts";
import type { Candidate } from "../../../rules/ruleset.ts";
import { type Decision, NONE } from "../../../state/game-state.ts";
import { isOnTable } from "../../../table/table.ts";
import type { Cast, FigureMove, RavenfeastAction } from "../rules/action.ts";
import { isSheltered } from "../rules/attack-dice.ts";
import { foesAt } from "../rules/contact.ts";
import { baseAfter } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { placedAt } from "./menu/mover.ts";

const MOVE_WORDS: IntentWords = {
  ...COMMON_MOVES,
  "carry-loot": "makes for home with the loot",
  "face-enemy": "turns to face the enemy",
  "shoot-and-retire": "gives ground, and keeps a shot",
  "take-cover": "takes cover",
};

const FORMATION_WORDS: IntentWords = { ...COMMON_FORMATIONS, guard: "in tight squads" };

type Menu = readonly Candidate<RavenfeastAction>[];

function purposeOfCharge(scene: Scene, charger: Figure, target: Figure): string {
  const name = nameForDecidingSide(scene, target.id);
  if (target.marker !== NONE) return `charges ${name}, to hold up the loot`;
  if (inShieldwall(target))
    return `charges ${name} ${isSheltered(target, charger) ? "in the front of" : "behind"} the shieldwall`;
  if (inMelee(target)) return `gangs up on ${name}`;
  if (target.profile.spells.length > 0) return `charges ${name}, to stop the spells`;
  return target.profile.shooting > 0 ? `charges ${name}, to stop the shooting` : `charges ${name}`;
}

function purposeOfFigureMove(scene: Scene, menu: Menu, move: FigureMove): string {
  const figure = scene.state.figures[move.figure];
  const end = baseAfter(figure, move);
  if (!isOnTable(scene.battle.ground.table, end)) return "gets away with the loot";
  if (inMelee(figure)) return "breaks off the fight";
  const [foe] = foesAt(scene, figure, end);
  if (foe === undefined) return purposeOfMove(MOVE_WORDS, menu, scene, figure, end);
  return purposeOfCharge(scene, placedAt(figure, end), scene.state.figures[foe]);
}

function purposeOfSpell(scene: Scene, wizard: Figure, { spell, target: id, to }: Cast): string {
  const target = scene.state.figures[id];
  const name = nameForDecidingSide(scene, target.id);
  if (spell === "fireball") return `throws a fireball at ${name}`;
  if (spell === "paranoia") return `turns ${name} on a friend`;
  if (target.side === wizard.side) return `teleports ${name} out of danger`;
  if (to && !isOnTable(scene.battle.ground.table, to)) return `teleports ${name} off the table`;
  return target.marker === NONE ? `teleports ${name} out of the fight` : `teleports ${name} away from the loot`;
}

function purposeOfFigureAction(scene: Scene, menu: Menu, figure: Figure, action: RavenfeastAction): string {
  const named = (id: number): string => nameForDecidingSide(scene, id);
  switch (action.type) {
    case "move":
      return purposeOfFigureMove(scene, menu, action);
    case "form-wall":
      return `locks shields with ${action.figures.length - 1} others`;
    case "join-wall":
      return inShieldwall(figure) ? "fills a gap in the shieldwall" : "joins the shieldwall";
    case "wall-move":
      return action.distance > 0 ? "marches the shieldwall forward" : "draws the shieldwall back";
    case "wall-about":
      return "faces the shieldwall about";
    case "cast":
      return purposeOfSpell(scene, figure, action);
    case "shoot":
      return `shoots at ${named(action.target)}`;
    case "strike":
      return `strikes ${[...new Set(action.targets)].map(named).join(" and ")}`;
    case "pass":
      return "holds fire";
    default:
      if (inMelee(figure)) return "stays in the fight";
      return inShieldwall(figure) ? "keeps the shieldwall" : "stands fast";
  }
}

/** What an action is for, in a player's words. */
export function purposeOf(scene: Scene, menu: Menu, action: RavenfeastAction): string {
  const figure: Figure | undefined = scene.state.figures[(scene.state.pending as Decision).figure];
  if (figure) return `${nameForDecidingSide(scene, figure.id)} ${purposeOfFigureAction(scene, menu, figure, action)}`;
  switch (action.type) {
    case "pick-edge":
      return `Take the ${action.edge} edge`;
    case "deploy":
      return purposeOfDeployment(FORMATION_WORDS, menu, action);
    case "order":
      return action.goFirst ? "Move first, and choose the fights" : "Move second, and answer the enemy";
    case "dissolve":
      return action.figures.length === 0 ? "Keep the shieldwall" : "Break up the shieldwall, to move freely";
    case "groups":
      return action.choices.length === 0
        ? "Rally round the steadiest"
        : "Split up, so that one bad roll cannot rout them all";
    case "spears":
      return action.figures.length === 0 ? "Keep the spears back" : "Reach past the front rank with spears";
    default:
      return "End the moves";
  }
}
