import { type Base, placed } from "../../../geometry/base.ts";
import { distance } from "../../../geometry/point.ts";
import { exitBy, exitsByOwnEdge } from "../../../rules/edges.ts";
import { inMelee, NO_FOES } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { NONE } from "../../../state/game-state.ts";
import { pathCost } from "../../../table/walker.ts";
import { chargeStrength, meetingOf } from "./charge.ts";
import { reengage } from "./engagement.ts";
import { agilityPenalty } from "./hurdles.ts";
import { leaveTable } from "./losses.ts";
import { breakPeace, isOnTheTable, isPrisoner, modelsOf, tellShifted } from "./models.ts";
import { baseOn, exits, mobilityFor, paceOf } from "./move-rules.ts";
import { pickUp } from "./prizes.ts";
import { MOUNTED_BASE } from "./profile.ts";
import { leaveMount } from "./riding.ts";
import { freeShot } from "./shooting.ts";
import { stand } from "./stance.ts";
import type { AutomaticStep, Model, Scene, StateDraft } from "./state.ts";
import type { Task } from "./task.ts";

/** Notes how a model and the enemies that it has just `met` came to be engaged. */
function noteOnset(draft: StateDraft, id: number, met: readonly number[]): void {
  if (met.length === 0) return;
  const model = draft.edit(id);
  const joins = model.onset === "joined" || modelsOf(draft, met).some(({ foes }) => foes.length > 1);
  model.onset = joins ? "joined" : "started";
  for (const foe of met) {
    const enemy = draft.edit(foe);
    enemy.fought = false;
    if (enemy.onset === "started") enemy.onset = "none";
  }
}

/** Sets a mover down, and gives the enemies that it newly engages. */
function setDown(draft: StateDraft, id: number, end: Base, chosen: readonly number[]): number[] {
  const model = draft.edit(id);
  const before = model.foes;
  draft.place(id, end);
  reengage(draft, id, chosen);
  const met = model.foes.filter((foe) => !before.includes(foe));
  noteOnset(draft, id, met);
  return met;
}

function freeShotsAt(scene: Scene, mover: Model, met: readonly number[]): Task[] {
  const shots: Task[] = [];
  for (const id of met) shots.push(...freeShot(scene, scene.state.figures[id], mover));
  return shots;
}

export const arriveAt: AutomaticStep<"arrive-at"> = {
  begin(draft, { move, path }) {
    const { figure } = move;
    const model = draft.edit(figure);
    const last = path.at(-1) ?? model.base;
    const whole = distance(last, move.path.at(-1) ?? model.base) === 0;
    const dismounting = { dismount: move.dismount && path.length > 0 };
    const end = baseOn(model, dismounting, last);
    const leaves = whole && exits(draft, model, path);
    const exit = leaves && !isPrisoner(model) ? exitBy(draft, model, path) : undefined;
    // Loot goes home only by the side's own edge.
    if (exit && !exitsByOwnEdge(draft, model, path)) dropLoot(draft, figure);
    const charges = whole && move.charge !== undefined;
    const chosen = whole ? (move.engage ?? NO_FOES) : NO_FOES;
    model.spent +=
      pathCost(mobilityFor(draft, model, dismounting).walker, model.base, path) /
      (paceOf(draft, model, dismounting) || 1);
    model.walked ||= path.length > 0;
    model.charge = charges ? chargeStrength(draft, model, end) : 0;
    if (model.peaceful && chosen.length > 0) breakPeace(draft, figure);
    if (dismounting.dismount) leaveMount(draft, figure);
    const met = setDown(draft, figure, end, chosen);
    const manner = charges ? "charge" : model.mount === NONE ? "walk" : "ride";
    const engages = leaves ? NO_FOES : met;
    if (path.length > 0 || engages.length > 0)
      draft.emit?.({ type: "moved", figure, manner, path, facing: 0, engages });
    if (leaves) {
      leaveTable(draft, figure, exit);
      return;
    }
    pickUp(draft, figure);
    if (whole && move.mount && !inMelee(model)) {
      const [need, reroll] = [2 + agilityPenalty(draft, model, false), model.profile.effects.rerollsAgility];
      draft.next([{ kind: "die-test", figure, purpose: "mount", need, reroll, pass: [{ kind: "get-on", figure }] }]);
    }
    if (met.length > 0) draft.next(freeShotsAt(draft, model, met));
  },
};

/** A charge is met by a counter-charge. */
export const meet: AutomaticStep<"meet"> = {
  begin(draft, { charger, target }) {
    const riders = modelsOf(draft, [charger, target]);
    const ends = riders.every(isOnTheTable) ? meetingOf(draft, riders[0], riders[1]) : undefined;
    if (!ends) throw new Error("a counter-charge was allowed that cannot be ridden");
    for (const [index, manner] of [
      [1, "counter-charge"],
      [0, "charge"],
    ] as const) {
      const rider = draft.edit(riders[index].id);
      rider.moved = true;
      rider.walked = true;
      rider.spent = 1;
      rider.charge = 1;
      const met = setDown(draft, rider.id, ends[index], NO_FOES);
      tellShifted(draft, rider, manner, met);
    }
    draft.next(modelsOf(draft, [charger, target]).flatMap((rider) => freeShotsAt(draft, rider, rider.foes)));
  },
};

export const getUp: AutomaticStep<"get-up"> = {
  begin(draft, { figure }) {
    stand.begin(draft, { kind: "stand", figure });
    noteOnset(draft, figure, draft.state.figures[figure].foes);
  },
};

export const getOn: AutomaticStep<"get-on"> = {
  begin(draft, { figure }) {
    const rider = draft.edit(figure);
    const mount = draft.state.figures[draft.battle.mounts[figure]];
    draft.setPresence(mount.id, "reserve");
    rider.mount = mount.id;
    const met = setDown(draft, figure, placed(mount.base, mount.base, 0), NO_FOES);
    draft.emit?.({ type: "removed", figure: mount.id, presence: "reserve", rule: "move.mount" });
    tellShifted(draft, rider, "mount");
    draft.emit?.({ type: "based", figure, base: MOUNTED_BASE });
    draft.next(freeShotsAt(draft, rider, met));
  },
};
