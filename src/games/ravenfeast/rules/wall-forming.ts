import { aheadOf, type Base } from "../../../geometry/base.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { breachBy, figureOnTable, figuresOf, idsOf, inMelee, noSuchFigure } from "../../../rules/figures.ts";
import { decision, minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import type { Side } from "../../../state/side.ts";
import { isOnTable } from "../../../table/table.ts";
import type { FigureMove, FormWall } from "./action.ts";
import { foesAt } from "./contact.ts";
import { baseAfter, haltedBreach, makeMove, moveBreach } from "./figure-move.ts";
import { inShieldwall } from "./figures.ts";
import type { DecisionStep, Figure, Scene, StateDraft } from "./state.ts";
import {
  breakRanks,
  connectedParts,
  directlyBehind,
  facesWith,
  mayStandInWall,
  memberAhead,
  membersOf,
  regroupWall,
  sideBySide,
} from "./wall.ts";

const WALLS_OFF: Breach = { rule: "wall.form", message: "this scenario is played without shieldwalls" };

/** Whether a figure could be part of a new wall this turn, if it stood in the right place. */
export function mayFormWall({ battle }: Scene, figure: Figure): boolean {
  const busy = inShieldwall(figure) || inMelee(figure) || figure.fleeing || figure.dissolved;
  return battle.options.shieldwall && mayStandInWall(figure.profile) && !busy;
}

function memberBreach(scene: Scene, figure: Figure, rule: string): Breach | undefined {
  if (!mayStandInWall(figure.profile))
    return breachBy(scene, figure, rule, "must be infantry with a shield, and no Flyer");
  if (figure.fleeing) return breachBy(scene, figure, rule, "is fleeing");
  if (inMelee(figure)) return breachBy(scene, figure, rule, "is in melee");
  if (figure.dissolved)
    return breachBy(scene, figure, "wall.dissolve", "left a wall this turn, and cannot form another");
  return undefined;
}

export function formWallBreach(scene: Scene, side: Side, { figures, strides }: FormWall): Breach | undefined {
  if (!scene.battle.options.shieldwall) return WALLS_OFF;
  const moving = strides.map((move) => move.figure);
  const once = (ids: readonly number[]): boolean => new Set(ids).size === ids.length;
  if (!once(figures) || !once(moving) || !moving.every((id) => figures.includes(id))) {
    return { rule: "wall.form", message: "name each member once, and move only members" };
  }
  const bases: Base[] = [];
  for (const id of figures) {
    const figure = figureOnTable(scene, id);
    if (figure?.side !== side) return noSuchFigure("wall.form");
    if (inShieldwall(figure)) return breachBy(scene, figure, "wall.form", "is in a wall already");
    const move = strides.find((candidate) => candidate.figure === id);
    const breach =
      memberBreach(scene, figure, "wall.form") ??
      (move && (haltedBreach(scene, figure) ?? moveBreach(scene, figure, move, moving)));
    if (breach) return breach;
    const base = move ? baseAfter(figure, move) : figure.base;
    if (!isOnTable(scene.battle.ground.table, base))
      return breachBy(scene, figure, "wall.form", "would be off the table");
    if (foesAt(scene, figure, base).length > 0) return breachBy(scene, figure, "wall.form", "would be in melee");
    if (bases.some((other) => overlaps(base, other))) {
      return breachBy(scene, figure, "move.through", "would stand on another member");
    }
    bases.push(base);
  }
  return isFormation(scene, bases)
    ? undefined
    : {
        rule: "wall.form",
        message: "a wall is three or more side by side and facing one way, with any others directly behind them",
      };
}

function isFormation(scene: Scene, bases: readonly Base[]): boolean {
  const isBehindOneOf = (base: Base, others: readonly Base[]): boolean =>
    others.some((other) => directlyBehind(scene, base, other));
  const front = bases.filter((base) => !isBehindOneOf(base, bases));
  return (
    front.length >= scene.battle.data.values.smallestWall &&
    bases.every((base) => facesWith(base, bases)) &&
    connectedParts(front, (a, b) => sideBySide(scene, a, b)).length === 1 &&
    bases.every((base) => front.includes(base) || isBehindOneOf(base, front))
  );
}

export function formWall(draft: StateDraft, { figures, strides }: FormWall): void {
  for (const move of strides) makeMove(draft, move);
  for (const id of figures) {
    const member = draft.edit(id);
    member.wall = figures[0];
    member.moved = true;
  }
  draft.emit?.({ type: "condition", figures, condition: "shieldwall", on: true });
}

/** The front-rank members that a figure on `base` would stand beside or directly behind. */
function wallNeighbours(scene: Scene, figure: Figure, base: Base): Figure[] {
  return figuresOf(scene, figure.side).filter((member) => {
    if (member.id === figure.id || !inShieldwall(member)) return false;
    if (!sideBySide(scene, base, member.base) && !directlyBehind(scene, base, member.base)) return false;
    const ahead = memberAhead(scene, member);
    return ahead === undefined || ahead.id === figure.id;
  });
}

/** The one move that a member may make by itself: a rank forward, to stand beside another of its own wall. */
export function fillsGap(scene: Scene, member: Figure, end: Base): boolean {
  if (aheadOf(member.base, end) <= member.base.halfDepth) return false;
  const isBeside = (other: Figure): boolean => other.wall === member.wall && sideBySide(scene, end, other.base);
  return wallNeighbours(scene, member, end).some(isBeside);
}

/** The other members of the walls that a figure on `end` would be part of. */
function wallMatesAt(scene: Scene, figure: Figure, end: Base): Figure[] {
  const walls = wallNeighbours(scene, figure, end).map(({ wall }) => wall);
  return figuresOf(scene, figure.side).filter(({ id, wall }) => id !== figure.id && walls.includes(wall));
}

export function joinWallBreach(scene: Scene, figure: Figure, move: FigureMove): Breach | undefined {
  if (!scene.battle.options.shieldwall) return WALLS_OFF;
  const breach =
    memberBreach(scene, figure, "wall.fill") ?? haltedBreach(scene, figure) ?? moveBreach(scene, figure, move);
  if (breach) return breach;
  const end = baseAfter(figure, move);
  if (inShieldwall(figure) && !fillsGap(scene, figure, end)) {
    return breachBy(scene, figure, "wall.move", "is in a shieldwall, and may move alone only to fill a gap ahead");
  }
  const bases = wallMatesAt(scene, figure, end).map(({ base }) => base);
  if (isOnTable(scene.battle.ground.table, end) && bases.length > 0 && facesWith(end, bases)) return undefined;
  return breachBy(scene, figure, "wall.fill", "must end beside or directly behind a wall's front rank, facing its way");
}

export function joinWall(draft: StateDraft, move: FigureMove): void {
  const before = draft.state.figures[move.figure];
  const wallMates = idsOf(wallMatesAt(draft, before, baseAfter(before, move)));
  const wasMember = inShieldwall(before);
  makeMove(draft, move);
  if (!wasMember) draft.emit?.({ type: "condition", figures: [move.figure], condition: "shieldwall", on: true });
  const joined = ({ id }: Figure): boolean => id === move.figure || wallMates.includes(id);
  regroupWall(draft, figuresOf(draft, before.side).filter(joined));
}

/** One member of each of a side's walls. */
export function wallsOf(scene: Scene, side: Side): Figure[] {
  return figuresOf(scene, side).filter((figure) => figure.wall === figure.id);
}

export const dissolve: DecisionStep<"dissolve", "dissolve"> = {
  answers: ["dissolve"],
  begin: (draft, { side }) => (wallsOf(draft, side).length > 0 ? decision(side, "dissolve") : undefined),
  defaultAction: () => ({ type: "dissolve", figures: [] }),
  check(scene, { side }, { figures }) {
    const isOwnMember = (figure?: Figure): boolean => figure?.side === side && inShieldwall(figure);
    return figures.every((id) => isOwnMember(figureOnTable(scene, id))) ? undefined : noSuchFigure("wall.dissolve");
  },
  decided(draft, _task, { figures }) {
    for (const id of figures) {
      if (!inShieldwall(draft.state.figures[id])) continue;
      const members = membersOf(draft, draft.state.figures[id]);
      for (const member of members) draft.edit(member.id).dissolved = true;
      breakRanks(draft, members);
    }
  },
};

/** The enemies that a second-rank spear can reach: those touching the friend ahead of it. */
export function spearTargets(scene: Scene, figure: Figure): readonly number[] {
  if (!inShieldwall(figure) || !figure.profile.strikesFromSecondRank) return [];
  return memberAhead(scene, figure)?.foes ?? [];
}

function readySpears(scene: Scene, side: Side): number[] {
  const figures = figuresOf(scene, side);
  return figures.some(inMelee) ? idsOf(figures.filter((figure) => spearTargets(scene, figure).length > 0)) : [];
}

export const spears: DecisionStep<"spears", "spears"> = {
  answers: ["spears"],
  begin: (draft, { side }) => (readySpears(draft, side).length > 0 ? minorDecision(side, "spears") : undefined),
  defaultAction: (scene, { side }) => ({ type: "spears", figures: readySpears(scene, side) }),
  check(scene, { side }, { figures }) {
    const ready = readySpears(scene, side);
    if (figures.every((id) => ready.includes(id))) return undefined;
    return {
      rule: "wall.spears",
      message: "only a spear in the second rank, behind a friend in melee, can be declared",
    };
  },
  decided(draft, _task, { figures }) {
    for (const id of figures) draft.edit(id).spearing = true;
  },
};
