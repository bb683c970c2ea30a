// A rival for Ravenfeast. It plans all its moves together, by the odds of this turn's blows and shots,
// what the enemy can do in reply, and the scenario's score. It makes a few such plans, one of them round a
// shieldwall, and plays the one that best stands the enemy's charges. Values are in points of figures.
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
  now: 1.4, // charges that the enemy can still make this turn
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
  loot: 60, // a marker in hand
  grab: 30, // picking one up
  guard: 12, // standing on one that the enemy wants
  pin: 25, // holding a carrier in melee
  chase: 2, // for each inch between a free carrier and his nearest pursuer
  point: 40, // a turn's holding in mid-game, where kills score nothing
  sober: 1.1, // blows taken, in the plan that looks for no fight
  fair: 0.95, // blows taken, when whole plans are compared
  replyLater: 0.15, // a foreseen reply that must wait for next turn, against 1 for this turn
  rash: 0.65, // how much a charging enemy minds the blows of a figure that is free
  busy: 0.15, // and those of one that is already fighting
  locked: 0.7, // for each member of a wall, whose armour outlasts the one reply that is foreseen
};

const active = (figure) => figure.presence === "table";
const ranged = ({ profile }) => profile.missileRange > 6 || profile.castsSpells;
const mayMove = (f) => !f.moved && !f.clashed && !f.fleeing && f.wall < 0 && f.foes.length === 0;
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

const centreOf = (points) => ({
  x: sum(points, (p) => p.x) / points.length,
  y: sum(points, (p) => p.y) / points.length,
});

const overlap = (a, b) => distance(a, b) < a.figure.base.outer + b.figure.base.outer && gap(a.base, b.base) < -0.002;

export default function rival({ game, side, options }) {
  const w = weights(WEIGHTS, options);
  const { scenario } = game;
  const ground = survey(scenario.table);
  const { morale = true, song: songs = true, hills = true, shieldwall: shieldwalls = true } = scenario.options ?? {};
  const scoring = (kind) => scenario.scoring.filter((way) => way.for === kind && (way.side ?? side) === side);
  const raider = scenario.scoring.find((way) => way.for === "loot");
  const reaching = [...scoring("reaching"), ...scoring("share")];
  const raiding = scoring("loot").length > 0;
  // Where kills score nothing, figures are only a means to later turns' points, so they count for less as time runs out.
  const pointWorth = (way) =>
    scoring("kills").length > 0 ? way.points : w.point * (6 / (scenario.turns - view.turn + 1)) ** 0.7;
  const areas = new Map();
  const areaOf = (key, place, edge) => areas.get(key) ?? areas.set(key, ground.area(place, edge)).get(key);

  let view, mine, theirs, worths, current;
  let remaining = {}; // what is left of each target after the attacks already named in this phase
  let moment = "";

  function look(state) {
    view = state;
    mine = view.figures.filter((f) => f.side === side && active(f));
    theirs = view.figures.filter((f) => f.side !== side && active(f));
  }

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
      (f.fleeing ? f.profile.morale / 6 : 1)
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

  /** The spear, if any, that fights from behind a member of a wall. */
  function backer(f, figures = view.figures) {
    if (f.wall < 0) return undefined;
    const behind = step(f.base, (f.base.facing * Math.PI) / 180, -1);
    return figures.find(
      (o) =>
        o.wall === f.wall &&
        o.side === f.side &&
        active(o) &&
        o.profile.strikesFromSecondRank &&
        o.foes.length === 0 &&
        distance(o.base, behind) < 0.4,
    );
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

  const markersToWin = () =>
    Math.ceil((scenario.seats[raider?.side ?? side].winsAt ?? Infinity) / (raider?.points ?? 1));

  /** The markers that the raider needs and can fetch soonest. */
  function wantedMarkers() {
    const taker = raider.side ?? side;
    const home = areaOf("home", { edge: view.edges[taker], within: 0.6 });
    const lying = view.markers.filter((marker) => marker.status === "lying").map((marker) => marker.at);
    const short = markersToWin() - (view.markers.length - lying.length);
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
      if (onMarker) value += raiding ? (engaged ? 0 : w.grab) : w.guard;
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
  function appraise(f, base, used, action, walled = f.wall >= 0, spear = backer(f)) {
    const foes = theirs.filter(
      (e) => distance(e.base, base) < e.base.outer + f.base.outer + 0.1 && gap(e.base, base) < 0.05,
    );
    const worth = worths[f.id];
    const covered = (e) => walled && ahead(base, e.base) > base.halfDepth;
    const thrust = (e, at) => (spear ? blows(spear, base, e, at, shielded(e, base)) : 0);
    const spot = { figure: f, x: base.x, y: base.y, base, action, worth, foes, walled, spear, threats: [], shots: [] };
    spot.deals = foes.map((e) => Math.min(1, blows(f, base, e, e.base, shielded(e, base)) + thrust(e, e.base)));
    // A wall keeps its facing, so it cannot strike at what is behind it.
    spot.takes = foes.map((e) => {
      if (e.wall >= 0 && ahead(e.base, base) < -e.base.halfDepth - f.base.inner) return 0;
      const second = current.backers[e.id];
      const thrusts = second ? blows(second, e.base, f, base, covered(e)) : 0;
      return Math.min(1, blows(e, e.base, f, base, covered(e)) + thrusts);
    });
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
        const back = worths[e.id] * (blows(f, base, e, from, false) + thrust(e, from));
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
  function melee(plan, taken = w.taken) {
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
    for (const { id } of theirs) if (count[id] > 0) value -= taken * (0.7 * worst[id] + (0.3 * all[id]) / count[id]);
    return (current.turnsLeft > 0 ? w.melee : 1) * value;
  }

  /** A carrier is slow and one figure can stop him, so each needs one pursuer and no more. */
  function pursuit(plan) {
    return sum(current.carriers, (e) => {
      if (plan.some((spot) => spot.foes.includes(e))) return w.pin;
      let nearest = 20;
      for (const spot of plan) if (spot.foes.length === 0) nearest = Math.min(nearest, distance(spot, e.base));
      return -w.chase * nearest;
    });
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

  /** The plan's melees after each free enemy in turn has made the charge that pays him best. */
  function afterReply(spots) {
    const after = spots.map((spot) => ({
      ...spot,
      foes: [...spot.foes],
      deals: [...spot.deals],
      takes: [...spot.takes],
    }));
    const pinned = new Set(spots.flatMap((spot) => spot.foes));
    const bases = new Map(theirs.map((e) => [e, e.base]));
    const clear = (a, b, margin) => distance(a, b) > 3 || gap(a, b) > margin;
    const chargers = theirs.filter((e) => !pinned.has(e) && !e.fleeing && e.marker < 0 && !ranged(e));
    for (const e of chargers.sort((a, b) => b.profile.cost - a.profile.cost)) {
      const [move, gait] = [moveOf(e), gaitOf(e)];
      const near = after.filter((spot) => distance(spot, e.base) < move + e.base.outer + spot.figure.base.outer);
      const harm = (spot, from) =>
        blows(e, from, spot.figure, spot, spot.walled && ahead(spot.base, from) > spot.base.halfDepth);
      const back = (spot, from) =>
        spot.walled && ahead(spot.base, from) < -1
          ? 0
          : blows(spot.figure, spot, e, from, false) + (spot.spear ? blows(spot.spear, spot, e, from, false) : 0);
      const options = near.flatMap((spot) => {
        const standing = spot.takes.reduce((share, taken) => share * (1 - taken), 1);
        const answer = worths[e.id] * (spot.foes.length > 0 ? w.busy : w.rash);
        return [0, 90, 180, 270].flatMap((turn) => {
          const angle = ((spot.base.facing + turn) * Math.PI) / 180;
          const depth = turn % 180 === 0 ? spot.base.halfDepth : spot.base.halfWidth;
          const to = step(spot, angle, depth + e.base.halfDepth + 0.02);
          const length = distance(e.base, to);
          const gain = harm(spot, to) * spot.worth * standing - back(spot, to) * answer;
          return length > move || gain < -1
            ? []
            : [{ to, facing: spot.base.facing + turn, gain: gain - 0.05 * length }];
        });
      });
      const discs = near.map(({ x, y, figure }) => {
        const solid = figure.base.inner + e.base.inner - 0.05;
        return { x, y, solid, berth: solid + 0.2 };
      });
      bases.delete(e);
      const open = ({ to, facing }) => {
        const base = baseAt(e.base, to, facing);
        if (!near.every((spot) => clear(spot.base, base, -0.1))) return false;
        for (const other of bases.values()) if (!clear(other, base, -0.25)) return false;
        const path = gait.flies ? [to] : detour(e.base, to, discs);
        return path && ground.along(e.base, path, gait) <= move;
      };
      const charge = options.sort((a, b) => b.gain - a.gain).find(open);
      const base = charge ? baseAt(e.base, charge.to, charge.facing) : e.base;
      bases.set(e, base);
      for (const spot of charge ? near : []) {
        if (clear(spot.base, base, 0.05)) continue;
        spot.foes.push(e);
        spot.deals.push(Math.min(1, back(spot, base)));
        spot.takes.push(harm(spot, base));
      }
    }
    return after;
  }

  /** A shieldwall of the free shields, so many inches nearer the enemy: the best armour in front, and spears behind. */
  function wallAt(shields, advance) {
    const from = centreOf(shields.map((f) => f.base));
    const nearest = distance(from, nearestTo(from).base);
    const front = theirs.filter((e) => distance(e.base, from) < nearest + 4);
    const facing = degrees(bearing(from, centreOf(front.map((e) => e.base))));
    const angle = (facing * Math.PI) / 180;
    const middle = step(from, angle, advance);
    const others = view.figures.filter((f) => active(f) && !shields.includes(f));
    const spears = shields.filter((f) => f.profile.strikesFromSecondRank).length;
    const width = Math.max(3, shields.length - Math.min(spears, Math.floor(shields.length / 2)));
    const waiting = new Set(shields);
    const fill = (at, liking) => {
      const base = baseAt(shields[0].base, at, facing);
      if (!ground.holds(at, 0.75) || others.some((o) => gap(o.base, base) < (o.side === side ? 0 : 0.06))) return;
      const reaches = (f) =>
        ground.travel(f.base, at, gaitOf(f)) < moveOf(f) - 0.05 &&
        theirs.every((e) => offLeg(e.base, f.base, at) > e.base.outer + 0.5);
      const f = best(waiting, (f) => (reaches(f) ? liking(f) - 0.3 * distance(f.base, at) : -Infinity));
      waiting.delete(f);
      return f && { f, base };
    };
    const first = [];
    const ends = new Set([1, -1]);
    for (let k = 0; first.length < width && ends.size > 0; k++) {
      const way = k % 2 === 1 ? 1 : -1;
      if (!ends.has(way)) continue;
      const member = fill(
        step(middle, angle + Math.PI / 2, way * 1.02 * Math.ceil(k / 2)),
        (f) => 3 * f.profile.armour,
      );
      if (member) first.push(member);
      else if (k === 0) return undefined;
      else ends.delete(way);
    }
    if (first.length < 3) return undefined;
    const second = first.map(({ base }) =>
      fill(step(base, angle, -1.02), (f) => (f.profile.strikesFromSecondRank ? 0 : -Infinity)),
    );
    const members = [...first, ...second.filter(Boolean)];
    const action = {
      type: "form-wall",
      figures: members.map(({ f }) => f.id),
      strides: members.map(({ f, base }) => ({ figure: f.id, path: [point(base.x, base.y)], facing })),
    };
    if (game.check(view, action)) return undefined;
    const spots = members.map(({ f, base }, k) =>
      appraise(f, base, Infinity, { type: "hold", figure: f.id }, true, second[k]?.f ?? null),
    );
    return { action, spots };
  }

  /**
   * The planner improves one figure at a time, so it cannot see what only pays if all do it together.
   * It is therefore started in several moods, and the results are judged against the enemy's reply.
   */
  function choosePlan() {
    takeStock();
    const range = (f) => distance(f.base, nearestTo(f.base).base);
    const order = [...mine].sort((a, b) => range(a) - range(b));
    const choices = order.map(spotsFor);
    const ofReply = (now, later) => (current.second ? (current.turnsLeft > 0 ? later : 0) : now);
    const terms = {
      figures: view.figures.length,
      melee,
      ground: (spots) => groundHeld(spots) + pursuit(spots),
      charges: ofReply(w.now, w.later),
      shots: w.shots,
      gang: 0,
      eager: w.eager,
      nerves: w.nerves,
      overlap,
    };
    const reply = ofReply(1, w.replyLater);
    const judged = (spots) => {
      const settled = spots.map((spot) => [spot]);
      const apartFromBlows = makePlan(settled, { ...terms, melee: () => 0, charges: 0 }).valueWith([]);
      const blowsExpected = (1 - reply) * melee(spots, w.fair) + reply * melee(afterReply(spots), w.fair);
      return apartFromBlows + blowsExpected + w.locked * sum(spots, (spot) => Number(spot.walled));
    };
    const attempt = (lists, mood, opening) => {
      const plan = makePlan(lists, { ...terms, ...mood });
      const spots = order.map((f) => plan.planned(f.id));
      return { plan, spots, opening, value: judged(spots) };
    };
    const exposed = choices.some((spots) => spots.length > 1 && spots.some((spot) => spot.threats.length > 0));
    // The planner thins `choices` in place, which makes the later attempts cheap.
    const bold = attempt(choices, {});
    if (!exposed) return bold;

    const plans = [bold];
    if (bold.spots.some((spot) => spot.foes.length > spot.figure.foes.length))
      plans.push(attempt([...choices], { eager: 0, melee: (spots) => melee(spots, w.sober) }));

    const shields = mine.filter((f) => f.profile.locksShields && mayMove(f) && !f.dissolved && f.marker < 0);
    const advances = shieldwalls && shields.length >= 3 ? [5, 3.5, 2, 0, -2] : [];
    const walls = advances.map((advance) => wallAt(shields, advance)).filter(Boolean);
    const placeIn = (wall, f) => wall.spots.find((spot) => spot.figure === f);
    const wall = best(walls, (wall) => judged(bold.spots.map((spot) => placeIn(wall, spot.figure) ?? spot)));
    if (wall) {
      const free = (spot, k) => k === 0 || !wall.spots.some((member) => overlap(spot, member));
      const lists = order.map((f, i) => (placeIn(wall, f) ? [placeIn(wall, f)] : choices[i].filter(free)));
      plans.push(attempt(lists, {}, wall.action));
    }
    return best(plans, ({ value }) => value);
  }

  function spotsFor(f) {
    const spots = [appraise(f, f.base, f.spent, { type: "hold", figure: f.id })];
    if (!mayMove(f)) return spots;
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
    const carriers = theirs.filter((e) => e.marker >= 0);
    const prizes = loot ? [...loot.markers, ...carriers.map((e) => e.base)] : [];
    const goals = prizes.length > 0 ? prizes : theirs.map((e) => e.base);
    const fields = [];
    const toGoal = (f) =>
      (fields[Number(f.profile.infantry)] ??= ground.field(goals, f.profile.infantry || Boolean(loot)));
    const brawls = theirs.filter((e) => e.foes.length > 0);
    const turnsLeft = scenario.turns - view.turn;
    const lead = view.terms[side].score - view.terms[1 - side].score;
    const behind = loot ? !raiding || view.turn > 3 : turnsLeft < scenario.turns * 0.7 && lead <= 0;
    const backers = view.figures.map((f) => backer(f));
    current = { brawls, second, behind, holdings, loot, toGoal, turnsLeft, carriers, backers, fireballs: [] };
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
    const { wall } = after.figures[action.figure];
    return mine
      .filter((f) => wall >= 0 && after.figures[f.id].wall === wall)
      .map((f) => {
        const then = after.figures[f.id];
        return appraise(f, then.base, Infinity, { type: "hold", figure: f.id }, true, backer(then, after.figures));
      });
  }

  function move() {
    if (!current) {
      const { plan, opening } = choosePlan();
      current.plan = plan;
      if (opening) return opening;
    }
    const { plan } = current;
    const f = view.figures[view.pending.figure];
    if (!f) return game.candidates(view)[0].action;
    // The menu is slow to make, so it is asked only for what our own straight moves cannot do.
    const { base } = nearestTo(f.base);
    const mayJoin =
      f.profile.locksShields &&
      f.foes.length === 0 &&
      mine.some((o) => o.wall >= 0 && distance(o.base, f.base) < moveOf(f) + 1) &&
      plan.planned(f.id).foes.length === 0;
    const winding = current.loot || ground.travel(f.base, base, gaitOf(f)) === Infinity;
    const menu = winding || f.wall >= 0 || mayJoin ? game.candidates(view).map(({ action }) => action) : [];
    const moves = menu.filter((action) => action.type === "move" && action.figure === f.id);
    const ranked = plan.rank(
      f.id,
      moves.map((action) => fromMenu(f, action)),
    );
    const choice = ranked.find((spot) => !game.check(view, spot.action));
    if (!choice) return game.candidates(view)[0].action;
    plan.settle(choice);

    const drills = menu
      .filter(({ type }) => /wall/.test(type) && type !== "form-wall")
      .map((action) => ({ action, spots: wallSpots(action) }));
    const drill = best(drills, ({ spots }) => plan.valueWith(spots), plan.valueWith([]) + 0.01);
    drill?.spots.forEach(plan.settle);
    return (drill ?? choice).action;
  }

  /** Walls stand only if the best plan with them beats the best plan without. */
  function dissolve() {
    const walls = [...new Set(mine.map((f) => f.wall))].filter((wall) => wall >= 0);
    const members = walls.map((wall) => mine.find((f) => f.wall === wall).id);
    const state = game.imagine(view);
    const outcome = (action) => {
      look(game.apply(state, action));
      return choosePlan().value;
    };
    const actions = [[], members].map((figures) => ({ type: "dissolve", figures }));
    const action = best(actions, outcome);
    current = undefined;
    return action;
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
    const share = (by, e) => bite(by, e, "strike", by.profile.melee - above(e.base, by.base), shielded(e, by.base));
    // Friends with only one foe have no choice, so their blows are counted before anyone chooses.
    if (Object.keys(remaining).length === 0) {
      for (const friend of mine.filter((o) => o.foes.length === 1 && !o.fleeing)) {
        const e = view.figures[friend.foes[0]];
        remaining[e.id] = (remaining[e.id] ?? 1) * worn(share(friend, e), e) ** friend.profile.attacks;
      }
    }
    const outcome = ({ targets = [] }) => {
      const left = { ...remaining };
      let value = 0;
      for (const id of targets) {
        const e = view.figures[id];
        value += share(f, e) * worths[id] * (left[id] ?? 1);
        left[id] = (left[id] ?? 1) * worn(share(f, e), e);
      }
      return { value, left };
    };
    const { action } = best(game.candidates(view), (candidate) => outcome(candidate.action).value);
    if (f.foes.length !== 1) remaining = outcome(action).left;
    return action;
  }

  /** Moving last has the last word on the ground and on the ganging up. */
  const order = () => ({ type: "order", goFirst: false });

  /** The edge with the shortest haul for the markers that are needed. */
  function edge() {
    const haul = ({ action }) => {
      const home = ground.area({ edge: action.edge, within: 0.6 });
      const hauls = view.markers.map(({ at }) => home.away(at)).sort((a, b) => a - b);
      return sum(hauls.slice(0, markersToWin()), (inches) => inches);
    };
    return best(game.candidates(view), (candidate) => -haul(candidate)).action;
  }

  /** By default everyone follows the best chief in reach. */
  const groups = () => ({ type: "groups", choices: [] });

  const spears = () => best(game.candidates(view), ({ action }) => action.figures?.length ?? 0).action;

  return guarded(game, (seen) => {
    look(seen);
    const { topic, figure } = view.pending;
    const now = `${view.turn} ${view.phase}`;
    if (now !== moment) [moment, current, remaining, worths] = [now, undefined, {}, undefined];
    const setUp = { edge, groups }[topic];
    if (setUp) return setUp();
    const think = { move, dissolve, shoot, cast, strike, spears, order }[topic];
    // Deployment is left to the menu, whose first choice is an open line.
    if (!think || theirs.length === 0) return game.candidates(view)[0].action;
    worths ??= view.figures.map(worthOf);
    return think(view.figures[figure]);
  });
}
