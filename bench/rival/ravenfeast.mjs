// A rival for Ravenfeast. It plans all its moves together, by the odds of this turn's blows and shots,
// what the enemy can do in reply, and the scenario's score. Values are in points of figures.
//   holmgang match --agents ravenfeast.mjs scripted

import {
  bearing,
  best,
  clamp,
  detour,
  distance,
  guarded,
  makePlan,
  offLeg,
  point,
  ring,
  step,
  sum,
  survey,
  weights,
} from "./common.mjs";

const WEIGHTS = {
  melee: 2, // a melee usually lasts beyond this turn
  taken: 0.8, // blows taken count for less than blows dealt, since declining a fight leaves the enemy to choose it
  now: 0.7, // charges that the enemy can still make this turn
  later: 0.3, // and those that must wait for the next
  shots: 0.6, // shots taken
  fire: 1.5, // shots and spells given
  drive: 0.04, // for each inch nearer the goal, for a figure of 20 points; small, as it pays to let the enemy come
  haste: 2, // how much more the goal draws a side that is behind
  hold: 1, // the points for holding a place
  head: 1, // every loss is a step towards the check at half strength
  hurt: 0.8, // the share of a figure's worth that goes with its Wounds
  leader: 0.04, // the share of his army that a Leader's death costs in flight
  height: 3, // standing on a hill
  reserve: 1, // for each inch that a free figure is too far off to join a melee next turn
  eager: 12, // the first pass's bonus for a charge
  nerves: 0.2, // and how much it minds the reply
  walls: -1, // for each member of a new wall, which is slow to move again
  loot: 60, // a marker in hand
  grab: 40, // picking one up
};

const active = (figure) => figure.presence === "table";
const ranged = ({ profile }) => profile.missileRange > 6 || profile.castsSpells;
const degrees = (angle) => (Math.round((angle * 1800) / Math.PI + 7200) % 3600) / 10;
const ahead = (base, p) => (p.x - base.x) * base.forward.x + (p.y - base.y) * base.forward.y;

function baseAt({ halfWidth, halfDepth }, { x, y }, facing) {
  const angle = (facing * Math.PI) / 180;
  return { x, y, halfWidth, halfDepth, forward: { x: Math.sin(angle), y: Math.cos(angle) } };
}

/** The gap between two bases along whichever of their axes parts them most. It is negative if they overlap. */
function gap(a, b) {
  const cos = Math.abs(a.forward.x * b.forward.x + a.forward.y * b.forward.y);
  const sin = Math.sqrt(Math.max(0, 1 - cos * cos));
  const from = (p, q) =>
    Math.max(
      Math.abs(ahead(p, q)) - p.halfDepth - q.halfDepth * cos - q.halfWidth * sin,
      Math.abs((q.x - p.x) * p.forward.y - (q.y - p.y) * p.forward.x) -
        p.halfWidth -
        q.halfWidth * cos -
        q.halfDepth * sin,
    );
  return Math.max(from(a, b), from(b, a));
}

const overlap = (a, b) => distance(a, b) < a.figure.base.outer + b.figure.base.outer && gap(a.base, b.base) < -0.002;

export default function rival({ game, side, options }) {
  const w = weights(WEIGHTS, options);
  const { scenario } = game;
  const ground = survey(scenario.table);
  const { morale = true, song: songs = true, hills = true } = scenario.options ?? {};
  const scoring = (kind) => scenario.scoring.filter((way) => way.for === kind && (way.side ?? side) === side);
  const raider = scenario.scoring.find((way) => way.for === "loot");
  const reaching = [...scoring("reaching"), ...scoring("share")];
  const raiding = scoring("loot").length > 0;
  // Where kills score nothing, a turn's holding is worth a couple of figures.
  const pointWorth = (way) => (scoring("kills").length > 0 ? way.points : 40);
  const areas = new Map();
  const areaOf = (key, place, edge) => areas.get(key) ?? areas.set(key, ground.area(place, edge)).get(key);

  let view, mine, theirs, worths, current;
  let remaining = {}; // what is left of each target after the attacks already named in this phase
  let moment = "";

  const moveOf = (f) => (f.marker >= 0 ? Math.min(4, f.profile.move) : f.profile.move);
  const gaitOf = (f) => ({
    slow: 2,
    fence: 2,
    door: 2,
    doors: f.profile.infantry,
    flies: f.profile.flies && f.marker < 0,
  });
  const nearestTo = (p) => best(theirs, (e) => -distance(e.base, p) - (e.fleeing ? 12 : 0));

  function worthOf(f) {
    const { cost, wounds, lossShakesSide, lossShakesNearby } = f.profile;
    const army = sum(view.figures, (other) =>
      other.side === f.side && other !== f && active(other) ? other.profile.cost : 0,
    );
    const panic = morale ? army * (lossShakesSide ? w.leader : lossShakesNearby ? 0.04 : 0) : 0;
    return (
      ((cost + w.head + panic) * (1 - w.hurt + (w.hurt * f.wounds) / wounds) + (f.marker >= 0 ? w.loot : 0)) *
      (f.fleeing ? 0.6 : 1)
    );
  }

  /** The share of a target that one die takes off. A song kills outright, which makes cheap dice good against lords. */
  function bite(attacker, target, kind, needs, walled) {
    const by = attacker.profile.modifiers[kind];
    const on = target.profile.modifiers[kind];
    const save = Math.min(5, target.profile.armour + (walled ? 2 : 0)) + by.targetSave + on.ownSave;
    const wound = (clamp(needs + by.hit, 1, 6) / 6) * (1 - clamp(save, 0, 5) / 6);
    const song = songs && (kind === "strike" || kind === "shoot") ? 1 / 36 : 0;
    return (wound - song) / target.wounds + song;
  }

  const above = (a, b) => (hills && ground.height(a) > ground.height(b) ? 1 : 0);
  const shielded = (target, from) => target.wall >= 0 && ahead(target.base, from) > target.base.halfDepth;
  // More blows on a one-Wound figure may be wasted. On a tougher one they add up.
  const worn = (share, target) => (target.wounds > 1 ? 1 : 1 - share);

  /** The share of a target that all of a figure's Attacks take off. */
  function blows(attacker, from, target, at, walled) {
    if (attacker.fleeing) return 0;
    const one = bite(attacker, target, "strike", attacker.profile.melee - above(at, from), walled);
    return Math.min(1, target.wounds > 1 ? one * attacker.profile.attacks : 1 - (1 - one) ** attacker.profile.attacks);
  }

  function shot(shooter, from, target, at, walled) {
    if (distance(from, at) > shooter.profile.missileRange + 1) return 0;
    return (
      bite(shooter, target, "shoot", Math.min(5, shooter.profile.shooting + above(from, at)), walled) *
      ground.sight(from, at)
    );
  }

  function fireball(caster, target) {
    const caught = [
      target,
      ...view.figures.filter(
        (f) => f !== target && active(f) && distance(f.base, target.base) < 3 && gap(f.base, target.base) < 0.05,
      ),
    ];
    return sum(caught, (f) => (f.side === caster.side ? -1 : 1) * bite(caster, f, "fireball", 6) * worths[f.id]);
  }

  /** What a figure can hope to shoot or cast from a place. */
  function firepower(f, at) {
    const { missileRange, castsSpells } = f.profile;
    let most = 0;
    const nearest = nearestTo(at);
    for (const e of theirs) {
      let value = 0;
      if (castsSpells && distance(at, e.base) < 12.8 && ground.sight(at, e.base) > 0) {
        current.fireballs[e.id] ??= fireball(f, e);
        value = 0.5 * current.fireballs[e.id];
      } else if (missileRange > 0 && e.foes.length === 0 && (e === nearest || !e.profile.shotOnlyIfClosest)) {
        value = shot(f, at, e, e.base, shielded(e, at)) * worths[e.id];
      }
      if (value <= most) continue;
      const screened =
        !above(at, e.base) &&
        view.figures.some((o) => o !== e && o !== f && active(o) && offLeg(o.base, at, e.base) < 0.4);
      most = Math.max(most, screened ? value * 0.4 : value);
    }
    return most;
  }

  /** The markers that the raider needs and can fetch soonest. */
  function wantedMarkers() {
    const taker = raider.side ?? side;
    const home = areaOf("home", { edge: view.edges[taker], within: 0.6 });
    const enough = Math.ceil((scenario.seats[taker].winsAt ?? Infinity) / raider.points);
    const lying = view.markers.filter((marker) => marker.status === "lying").map((marker) => marker.at);
    const short = enough - (view.markers.length - lying.length);
    return { home, markers: lying.sort((a, b) => home.away(a) - home.away(b)).slice(0, Math.max(0, short)) };
  }

  /** What a place is worth to a figure, leaving aside blows and shots. */
  function errand(f, at, engaged) {
    const { loot, holdings, toGoal, turnsLeft } = current;
    const { cost } = f.profile;
    if (f.marker >= 0) return ground.holds(at, 0) ? -6 * loot.home.away(at) : 200;
    const drive = w.drive * (cost / 20) ** 0.7 * (current.behind ? w.haste : 1);
    let value = 0;
    if (!engaged && !ranged(f) && current.brawls.length > 0) {
      const apart = Math.min(...current.brawls.map((e) => distance(e.base, at)));
      value -= w.reserve * Math.sqrt(cost / 20) * Math.max(0, apart - f.profile.move + 1);
    }
    if (hills && ground.height(at) > 0) value += w.height;
    if (loot) {
      value -= drive * toGoal(f)(at) * (ranged(f) ? 0.6 : 1);
      const onMarker = loot.markers.some((marker) => distance(marker, at) < 0.95);
      if (onMarker) value += raiding ? (engaged ? 0 : w.grab) : 12;
    } else {
      const away = Math.min(...holdings.map(({ area }) => area.away(at)));
      const toEnemy = Math.max(toGoal(f)(at), ranged(f) ? 11 : 0);
      value -= holdings.length > 0 ? drive * (2 * away * (ranged(f) ? 0.5 : 1) + 0.4 * toEnemy) : drive * toEnemy;
    }
    for (const way of reaching) {
      const area = areaOf(way, way.place, view.edges[side]);
      if (turnsLeft > 3) continue;
      const r = f.base.outer;
      const wholly = [
        [r, 0],
        [-r, 0],
        [0, r],
        [0, -r],
      ].every(([dx, dy]) => area.has({ x: at.x + dx, y: at.y + dy }));
      const late = wholly ? 0 : (area.away(at) + 1.5) / (0.8 * f.profile.move);
      const chance = turnsLeft === 0 ? Number(wholly) : clamp(1 - (0.6 * late) / turnsLeft, 0, 1);
      value += (way.timesCost ?? 1) * cost * chance;
    }
    return value;
  }

  /** Everything about one figure in one place that does not depend on where its friends go. */
  function appraise(f, base, used, action, walled = f.wall >= 0) {
    const foes = theirs.filter(
      (e) => distance(e.base, base) < e.base.outer + f.base.outer + 0.1 && gap(e.base, base) < 0.05,
    );
    const worth = worths[f.id];
    const covered = (e) => walled && ahead(base, e.base) > base.halfDepth;
    const spot = { figure: f, x: base.x, y: base.y, base, action, worth, foes, threats: [], shots: [] };
    spot.deals = foes.map((e) => blows(f, base, e, e.base, shielded(e, base)));
    // A wall keeps its facing, so it cannot strike at what is behind it.
    spot.takes = foes.map((e) =>
      e.wall >= 0 && ahead(e.base, base) < -e.base.halfDepth - f.base.inner ? 0 : blows(e, e.base, f, base, covered(e)),
    );
    spot.counts = current.holdings.map(({ area }) => (!f.fleeing && area.has(base) ? f.profile.cost : 0));
    spot.own = errand(f, base, foes.length > 0);
    const armed = f.profile.missileRange > 0 || f.profile.castsSpells;
    if (armed && foes.length === 0 && !walled && !f.fleeing && used <= f.profile.move / 2)
      spot.own += w.fire * firepower(f, base);

    for (const e of theirs) {
      if (e.fleeing) continue;
      const apart = distance(e.base, base) - e.base.inner - f.base.inner;
      const reach = e.wall >= 0 ? 0.75 * moveOf(e) : moveOf(e);
      if (apart < reach + 0.4 && e.marker < 0) {
        const path = ground.travel(e.base, base, gaitOf(e)) - e.base.inner - f.base.inner;
        const chance = path < reach + 0.3 ? 1 : path === Infinity && apart < reach - 2 ? 0.4 : 0;
        // He strikes from beside the figure, so he is lower only if it stands at the brink.
        const from = step(base, bearing(base, e.base), 1);
        const open = blows(e, from, f, base, false);
        const harm = worth * (covered(e) ? 0.4 * open + 0.6 * blows(e, from, f, base, true) : open);
        const back = worths[e.id] * blows(f, base, e, from, false);
        const appeal = chance * Math.max(1, 4 + harm - 0.5 * back) ** 2 * Math.exp(-apart / 5);
        if (chance > 0)
          spot.threats.push({ enemy: e.id, chance: chance * (ranged(e) ? 0.3 : 1), appeal, harm, back: 0.9 * back });
      }
      let harm = 0;
      if (e.profile.castsSpells && apart < 13 && ground.sight(e.base, base) > 0)
        harm = 0.5 * bite(e, f, "fireball", 6) * worth;
      else if (e.profile.missileRange > 0 && foes.length === 0 && e.wall < 0) {
        const from = current.second
          ? e.base
          : step(e.base, bearing(e.base, base), clamp(apart - 1, 0, e.profile.move / 2));
        harm = shot(e, from, f, base, covered(e)) * worth * (f.profile.shotOnlyIfClosest ? 0.3 : 1);
      }
      if (harm > 0) spot.shots.push({ enemy: e.id, harm, appeal: harm * Math.exp(-apart / 8) });
    }
    return spot;
  }

  const [left, worst, all, count] = [0, 1, 2, 3].map(() => new Float64Array(game.roster.length));

  /** Our blows less theirs, with everyone striking where it pays best. */
  function melee(plan) {
    for (const { id } of theirs) {
      left[id] = 1;
      worst[id] = all[id] = count[id] = 0;
    }
    let value = 0;
    for (const { foes, deals, takes, worth } of plan) {
      if (foes.length === 0) continue;
      let pick = 0;
      let standing = 1;
      for (let k = 0; k < foes.length; k++) {
        const { id } = foes[k];
        if (deals[k] * worths[id] * left[id] > deals[pick] * worths[foes[pick].id] * left[foes[pick].id]) pick = k;
        const harm = takes[k] * worth * standing;
        standing *= 1 - takes[k] / 2;
        worst[id] = Math.max(worst[id], harm);
        all[id] += harm;
        count[id]++;
      }
      const target = foes[pick];
      value += deals[pick] * worths[target.id] * left[target.id];
      left[target.id] *= worn(deals[pick], target);
    }
    for (const { id } of theirs) if (count[id] > 0) value -= w.taken * (0.7 * worst[id] + (0.3 * all[id]) / count[id]);
    return w.melee * value;
  }

  /** Holding swings the score by twice its points: ours gained and theirs denied. */
  function groundHeld(plan) {
    let value = 0;
    current.holdings.forEach(({ points, against }, k) => {
      const lead = sum(plan, (spot) => spot.counts[k]) - against;
      value += (w.hold * points * lead) / (Math.abs(lead) + 40);
    });
    return value;
  }

  /** Places against each side of an enemy. Two figures fit on one side if each takes half of it, and more at its corners. */
  function contacts(f, e) {
    return [0, 90, 180, 270].flatMap((turn) => {
      const angle = ((e.base.facing + turn) * Math.PI) / 180;
      const out = (turn % 180 === 0 ? e.base.halfDepth : e.base.halfWidth) + f.base.halfDepth + 0.02;
      const middle = step(e.base, angle, out);
      const shift = f.base.halfWidth + 0.02;
      const corner = 0.95 * (f.base.halfWidth + e.base.inner);
      return [0, shift, -shift, corner, -corner].map((by) => ({
        to: step(middle, angle + Math.PI / 2, by),
        facing: degrees(angle + Math.PI),
      }));
    });
  }

  function spotsFor(f) {
    const spots = [appraise(f, f.base, f.spent, { type: "hold", figure: f.id })];
    if (f.moved || f.clashed || f.fleeing || f.wall >= 0 || f.foes.length > 0) return spots;
    const [move, gait] = [moveOf(f), gaitOf(f)];
    const near = theirs.filter((e) => distance(e.base, f.base) < move + e.base.outer + f.base.outer);
    // A base is walked round at its corners' distance, unless the move starts or ends nearer than that.
    const discs = (to) =>
      near.map(({ base }) => {
        const berth = base.outer + f.base.inner + 0.08;
        const solid = Math.max(
          base.inner + f.base.inner,
          Math.min(berth - 0.1, distance(base, to), distance(base, f.base)) - 0.02,
        );
        return { x: base.x, y: base.y, solid, berth };
      });
    const offer = (to, facing, closing) => {
      if (distance(f.base, to) > move || (f.marker < 0 && !ground.holds(to, f.base.outer))) return;
      const base = baseAt(f.base, to, facing);
      if (near.some((e) => distance(e.base, to) < e.base.outer + f.base.outer && gap(e.base, base) < 0)) return;
      // A side that faces away has to be come at from outside.
      const via = closing && ahead(base, f.base) > 0 ? step(to, (facing * Math.PI) / 180, -0.25) : to;
      const path = gait.flies ? [via] : detour(f.base, via, discs(via));
      if (via !== to) path?.push(to);
      const used = path ? ground.along(f.base, path, gait) : Infinity;
      if (used <= move) spots.push(appraise(f, base, used, { type: "move", figure: f.id, path, facing }));
    };
    const target = nearestTo(f.base).base;
    const places = ring(f.base, target, move, distance(f.base, target) < move + 9);
    for (const to of [...places, point(f.base.x, f.base.y), ...(current.loot?.markers ?? [])])
      offer(to, degrees(bearing(to, nearestTo(to).base)));
    if (f.marker < 0) for (const e of near) for (const { to, facing } of contacts(f, e)) offer(to, facing, true);
    return spots;
  }

  function takeStock() {
    const second = view.first !== side;
    const holdings = scenario.scoring
      .filter((way) => way.for === "holding")
      .map((way) => {
        const area = areaOf(way, way.place, view.edges[way.side ?? side]);
        const presence = (e) =>
          e.fleeing
            ? 0
            : area.has(e.base)
              ? 1
              : !second && e.foes.length === 0 && area.away(e.base) < moveOf(e)
                ? 0.7
                : 0;
        return {
          area,
          points: view.turn >= way.fromTurn ? pointWorth(way) : 0,
          against: sum(theirs, (e) => presence(e) * e.profile.cost),
        };
      });
    const loot = raider && wantedMarkers();
    const prizes = loot ? [...loot.markers, ...theirs.filter((e) => e.marker >= 0).map((e) => e.base)] : [];
    const goals = prizes.length > 0 ? prizes : theirs.map((e) => e.base);
    const fields = [];
    const toGoal = (f) =>
      (fields[Number(f.profile.infantry)] ??= ground.field(goals, f.profile.infantry || Boolean(loot)));
    const brawls = theirs.filter((e) => e.foes.length > 0);
    const turnsLeft = scenario.turns - view.turn;
    const lead = view.terms[side].score - view.terms[1 - side].score;
    const behind = loot ? !raiding || view.turn > 3 : turnsLeft < scenario.turns * 0.7 && lead <= 0;
    current = { brawls, second, behind, holdings, loot, toGoal, turnsLeft, fireballs: [] };
  }

  /** A move from the menu, which knows the ways through doors. */
  function fromMenu(f, action) {
    const used = ground.along(f.base, action.path, gaitOf(f));
    const spot = appraise(
      f,
      baseAt(f.base, action.path.at(-1) ?? f.base, action.facing ?? f.base.facing),
      used,
      action,
    );
    const parting = f.foes.map((id) => view.figures[id]).filter((e) => !e.fleeing);
    spot.own -= sum(parting, (e) => (e.profile.melee / 6 / f.wounds) * spot.worth);
    return spot;
  }

  /** Where a shieldwall's action leaves each of its members. */
  function wallSpots(action) {
    const after = game.apply(game.imagine(view), action);
    const changed = mine.filter((f) => {
      const then = after.figures[f.id];
      return then.wall >= 0 && (f.wall < 0 || distance(f.base, then.base) > 0 || f.base.facing !== then.base.facing);
    });
    return changed.map((f) => appraise(f, after.figures[f.id].base, Infinity, { type: "hold", figure: f.id }, true));
  }

  function move() {
    if (!current) {
      takeStock();
      const order = [...mine].sort(
        (a, b) => distance(a.base, nearestTo(a.base).base) - distance(b.base, nearestTo(b.base).base),
      );
      const charges = current.second ? (current.turnsLeft > 0 ? w.later : 0) : w.now;
      const terms = {
        figures: view.figures.length,
        melee,
        ground: groundHeld,
        charges,
        shots: w.shots,
        gang: 0,
        eager: w.eager,
        nerves: w.nerves,
        overlap,
      };
      current.plan = makePlan(order.map(spotsFor), terms);
    }
    const { plan } = current;
    const f = view.figures[view.pending.figure];
    if (!f) return game.candidates(view)[0].action;
    // The menu is slow to make, so it is asked only for what our own straight moves cannot do.
    const { base } = nearestTo(f.base);
    const mayLock =
      f.profile.locksShields &&
      f.foes.length === 0 &&
      plan.planned(f.id).foes.length === 0 &&
      distance(base, f.base) < 15;
    const winding = current.loot || ground.travel(f.base, base, gaitOf(f)) === Infinity;
    const menu = winding || f.wall >= 0 || mayLock ? game.candidates(view).map(({ action }) => action) : [];
    const moves = menu.filter((action) => action.type === "move" && action.figure === f.id);
    const ranked = plan.rank(
      f.id,
      moves.map((action) => fromMenu(f, action)),
    );
    const choice = ranked.find((spot) => !game.check(view, spot.action));
    if (!choice) return game.candidates(view)[0].action;
    plan.settle(choice);

    const drills = menu.filter(({ type }) => /wall/.test(type)).map((action) => ({ action, spots: wallSpots(action) }));
    const gain = ({ action, spots }) =>
      plan.valueWith(spots) + (action.type === "form-wall" ? w.walls * spots.length : 0);
    const drill = best(drills, gain, plan.valueWith([]) + 0.01);
    drill?.spots.forEach(plan.settle);
    return (drill ?? choice).action;
  }

  /** A wall stands only while the enemy is on it or about to be. Otherwise its members are more use loose. */
  function dissolve() {
    const pressed = (f) =>
      f.foes.length > 0 ||
      theirs.some((e) => e.foes.length === 0 && shielded(f, e.base) && distance(e.base, f.base) < moveOf(e) + 1);
    const idle = (wall) => {
      const members = mine.filter((f) => f.wall === wall);
      return members.filter(pressed).length < members.length / 2;
    };
    const walls = [...new Set(mine.map((f) => f.wall))].filter((wall) => wall >= 0 && idle(wall));
    return { type: "dissolve", figures: walls.map((wall) => mine.find((f) => f.wall === wall).id) };
  }

  function shoot(f) {
    const share = (e) => shot(f, f.base, e, e.base, shielded(e, f.base)) || 0.01;
    const targets = theirs.filter((e) => !game.check(view, { type: "shoot", target: e.id }));
    const target = best(targets, (e) => share(e) * worths[e.id] * (remaining[e.id] ?? 1));
    if (!target) return { type: "pass" };
    remaining[target.id] = (remaining[target.id] ?? 1) * worn(share(target), target);
    return { type: "shoot", target: target.id };
  }

  function cast(f) {
    const paranoia = (e) => {
      const friend = best(theirs, (o) => (o === e ? -Infinity : -gap(o.base, e.base)), -1);
      return friend ? blows(e, e.base, friend, e.base, false) * worths[friend.id] : 0;
    };
    const spells = theirs.flatMap((e) => [
      { action: { type: "cast", spell: "fireball", target: e.id }, value: fireball(f, e) },
      { action: { type: "cast", spell: "paranoia", target: e.id }, value: paranoia(e) },
    ]);
    return best(spells, ({ action, value }) => (game.check(view, action) ? 0 : value), 0)?.action ?? { type: "pass" };
  }

  function strike(f) {
    const outcome = ({ targets = [] }) => {
      const left = { ...remaining };
      let value = 0;
      for (const id of targets) {
        const e = view.figures[id];
        const share = bite(f, e, "strike", f.profile.melee - above(e.base, f.base), shielded(e, f.base));
        value += share * worths[id] * (left[id] ?? 1);
        left[id] = (left[id] ?? 1) * worn(share, e);
      }
      return { value, left };
    };
    const { action } = best(game.candidates(view), (candidate) => outcome(candidate.action).value);
    remaining = outcome(action).left;
    return action;
  }

  /** Moving last has the last word on the ground and on the ganging up. */
  const order = () => ({ type: "order", goFirst: false });

  return guarded(game, (seen) => {
    view = seen;
    const { topic, figure } = view.pending;
    const now = `${view.turn} ${view.phase}`;
    if (now !== moment) [moment, current, remaining, worths] = [now, undefined, {}, undefined];
    mine = view.figures.filter((f) => f.side === side && active(f));
    theirs = view.figures.filter((f) => f.side !== side && active(f));
    const think = { move, dissolve, shoot, cast, strike, order }[topic];
    if (!think) return game.scripted(view);
    if (theirs.length === 0) return game.candidates(view)[0].action;
    worths ??= view.figures.map(worthOf);
    return think(view.figures[figure]);
  });
}
