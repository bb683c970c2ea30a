import Fraction from "fraction.js";
import { placed } from "../../geometry/base.ts";
import { changesInDuel } from "../../rules/abilities.ts";
import { NONE } from "../../state/game-state.ts";
import type { Scenario } from "../../state/scenario.ts";
import { enemyOf, forBoth, SIDES, type Side } from "../../state/side.ts";
import type { Terrain } from "../../table/table.ts";
import { type Circumstance, type Duel, letterOf, type OddsCalculator } from "../common/duel.ts";
import { ALWAYS, NEVER, sum } from "../common/fraction.ts";
import { ATTACK_RULES, attackDice, isSong, neededToHit, neededToSave } from "./rules/attack-dice.ts";
import { makeBattle } from "./rules/battle.ts";
import { factsOf } from "./rules/circumstances.ts";
import type { RavenfeastData, Stats } from "./rules/data.ts";
import { openingState } from "./rules/opening.ts";
import { effectsOf, makeProfile } from "./rules/profile.ts";
import type { Figure, Scene } from "./rules/state.ts";
import { mayStandInWall } from "./rules/wall.ts";

type RavenfeastDuel = Duel<Stats, RavenfeastData>;

const TABLE_SIDE = 36;
const MIDDLE = TABLE_SIDE / 2;
const FACES = [1, 2, 3, 4, 5, 6];

export const ravenfeastOdds: OddsCalculator<Stats, RavenfeastData> = {
  inMelee: ["higher", "charge", "shieldwall", "outnumbered", "behind"],
  inShooting: [["higher"], ["higher", "shieldwall"]],
  faults,
  odds(duel) {
    const scene = duelScene(duel);
    return { chances: { kills: killChance(duel, scene, 0), dies: duel.shooting ? NEVER : killChance(duel, scene, 1) } };
  },
};

function has({ figures }: RavenfeastDuel, side: Side, circumstance: Circumstance): boolean {
  return figures[side].circumstances.includes(circumstance);
}

function faults(duel: RavenfeastDuel): string[] {
  const found: string[] = [];
  if (duel.shooting && duel.figures[0].stats.shooting === 0) found.push("A has nothing to shoot with");
  if (!duel.shooting && duel.cover.includes("woods")) found.push("woods make no difference in melee");
  for (const { side, profile } of duelScene(duel).state.figures) {
    if (!has(duel, side, "shieldwall") || mayStandInWall(profile)) continue;
    found.push(`${letterOf(side)} cannot be in a shieldwall, which is for infantry with shields`);
  }
  return found;
}

/** A small table with the two figures on it, so that the game's own modifiers say what each roll needs. */
function duelScene(duel: RavenfeastDuel): Scene {
  const warbands = forBoth((side) => {
    const { troop, stats } = duel.figures[side];
    const figures = [{ name: letterOf(side), troop, stats }];
    return { ruleset: "ravenfeast", name: letterOf(side), description: "", figures };
  });
  const battle = makeBattle({ scenario: scenarioFor(duel), warbands, data: duel.data });
  const state = openingState(battle);
  const figures = state.figures.map((figure): Figure => {
    const { side, base } = figure;
    const facing = (side === 0) === has(duel, side, "behind") ? 180 : 0;
    return {
      ...figure,
      presence: "table",
      base: placed(base, { x: MIDDLE, y: MIDDLE + (side === 0 ? -base.halfDepth : base.halfDepth) }, facing),
      wall: has(duel, side, "shieldwall") ? side : NONE,
      foes: new Array(duel.shooting ? 0 : has(duel, side, "outnumbered") ? 2 : 1).fill(enemyOf(side)),
      charging: has(duel, side, "charge"),
      clashed: SIDES.some((each) => has(duel, each, "charge")),
      spent: Number(has(duel, side, "charge")),
    };
  });
  const plain = { battle, state: { ...state, figures } };
  const parties = figures.map((figure) => ({
    effects: effectsOf(figure.profile, duel.data),
    facts: factsOf(plain, figure),
  }));
  const situated = figures.map((figure): Figure => {
    const { side, profile } = figure;
    const changes = changesInDuel(parties[side], duel.shooting ? undefined : parties[enemyOf(side)]);
    return { ...figure, profile: makeProfile(duel.figures[side].stats, profile.cost, duel.data, changes) };
  });
  return { battle, state: { ...state, figures: situated } };
}

/** A circumstance switches on the optional rule that it belongs to. */
function scenarioFor(duel: RavenfeastDuel): Scenario {
  const across = [0, TABLE_SIDE].map((x) => ({ x, y: MIDDLE }));
  const terrain = SIDES.filter((side) => has(duel, side, "higher")).map((side): Terrain => {
    const back = [TABLE_SIDE, 0].map((x) => ({ x, y: side * TABLE_SIDE }));
    return { kind: "hill", polygon: [...across, ...back], height: 1 };
  });
  if (duel.cover.length > 0) terrain.push({ kind: "fence", line: across, height: 1 });
  const flanked = SIDES.some((side) => has(duel, side, "outnumbered") || has(duel, side, "behind"));
  return {
    ruleset: "ravenfeast",
    name: "Odds",
    description: "",
    table: { width: TABLE_SIDE, depth: TABLE_SIDE, terrain },
    seats: forBoth((side) => ({ role: letterOf(side), edge: "choice", zone: { edge: "own", within: MIDDLE } })),
    turns: 1,
    options: { song: duel.options.includes("song"), flanks: flanked || duel.cover.length > 0 },
    markers: [],
    scoring: [],
  };
}

/** What a die ends up showing, each entry as likely as the next. */
function facesAfter(hasReroll: boolean, needed: number): number[] {
  return hasReroll ? FACES.flatMap((first) => FACES.map((second) => (first <= needed ? first : second))) : FACES;
}

function killChance(duel: RavenfeastDuel, scene: Scene, side: Side): Fraction {
  if (has(duel, side, "behind")) return NEVER;
  const type = duel.shooting ? "shoot" : "strike";
  const [attacker, target] = [side, enemyOf(side)].map((id) => scene.state.figures[id]);
  const [toHit, toSave] = [neededToHit, neededToSave].map((needed) => needed(scene, attacker, target, type));
  // One attack die and its save: the Wounds that they take, for each pair of faces.
  const hits = facesAfter(attacker.profile.modifiers[type].rerollsHits, toHit);
  const saves = facesAfter(target.profile.modifiers[type].rerollsSaves, toSave);
  const woundsTaken = hits.flatMap((hit) =>
    saves.map((save) => {
      if (hit > toHit || save <= toSave) return 0;
      return isSong(scene.battle, type, hit, save) ? target.wounds : 1;
    }),
  );
  // The chance that the dice so far kill a figure, by the Wounds that it has.
  let deaths = Array.from({ length: target.wounds + 1 }, (_, wounds) => (wounds === 0 ? ALWAYS : NEVER));
  for (let die = 0; die < attackDice(attacker.profile, type); die++) {
    deaths = deaths.map((_, wounds, before) =>
      sum(woundsTaken.map((taken) => before[Math.max(wounds - taken, 0)])).div(woundsTaken.length),
    );
  }
  const pastOnePiece = new Fraction(duel.data.values.cover - 1, FACES.length);
  return deaths[target.wounds].mul(pastOnePiece.pow(ATTACK_RULES[type].cover ? duel.cover.length : 0));
}
