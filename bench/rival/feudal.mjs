// A rival for Legends of the Feudal Times. It plans all its moves together, by the odds of the fights that they make,
// the shots that they open and what the enemy can do in reply. Values are roughly in pounds.
//   holmgang match --ruleset feudal --agents feudal.mjs scripted

import {
  bearing,
  best,
  clamp,
  detour,
  distance,
  guarded,
  makePlan,
  offLeg,
  ring,
  step,
  sum,
  survey,
  weights,
} from "./common.mjs";

const WEIGHTS = {
  melee: 2.4, // a melee usually lasts beyond this turn
  now: 1.8, // charges that the enemy can still make this turn
  later: 0.9, // and those that must wait for the next
  gang: 0.5, // what each further attacker adds to the harm of all
  shots: 2.1, // shots taken
  fire: 2.3, // shots given
  drive: 0.12, // for each inch nearer the enemy, for a model of 20 pounds
  head: 14, // games are won by halving the enemy, so every model counts, however cheap
  lanes: 1.5, // standing in a friend's line of fire
  range: 0.8, // the share of its range at which a shooter stops closing
  eager: 1, // the first pass's bonus for engaging
  pack: 0.9, // for each inch that a model strays from its warband
  onward: 0.4, // the chance of a kill that makes a heroic fight worth it
};

const WOUND_CHART = [4 / 6, 3 / 6, 3 / 6, 2 / 6, 2 / 6, 1 / 6, 1 / 6, 3 / 36, 2 / 36, 1 / 36, 0];
const woundChance = (strength, grit) => WOUND_CHART[clamp(grit - strength + 2, 0, 10)];
const passes = (needs) => clamp(7 - needs, 1, 5) / 6;
const inPlay = (f) => f.presence === "table" && f.profile.kind === "warrior" && f.guards.length === 0;
const riding = (f) => f.mount >= 0 && f.base.inner > 0.6;
const standing = (f) => f.stance === "standing";
const overlap = (a, b) => distance(a, b) < a.radius + b.radius - 0.002;
const gapOf = (a, at, b) => distance(at, b.base) - a.base.inner - b.base.inner;

/** Adds dice to the chances of each number of successes. */
function withDice(chances, dice, p) {
  for (let k = 0; k < dice; k++) {
    chances.push(0);
    for (let n = chances.length - 1; n >= 0; n--) chances[n] = chances[n] * (1 - p) + (n > 0 ? chances[n - 1] * p : 0);
  }
  return chances;
}

export default function rival({ game, side, options }) {
  const w = weights(WEIGHTS, options);
  const { scenario } = game;
  const ground = survey(scenario.table);
  const middle = { x: scenario.table.width / 2, y: scenario.table.depth / 2 };
  const places = scenario.scoring.filter((way) => way.place && (way.side ?? side) === side);

  let view, mine, theirs, current, areas;
  let known = new Map(); // fights already worked out in this position
  let worths = [];
  let moment = "";

  const steed = (f) => view.figures[f.mount].profile;
  const moveOf = (f) =>
    (riding(f) ? steed(f).move : f.profile.move) * (f.marker >= 0 ? 0.5 : 1) * (standing(f) ? 1 : 0.5);
  const hasLance = (f) => riding(f) && f.profile.arms.some((arm) => arm.effects.charges);
  const nearestTo = (p) => best(theirs, (e) => -distance(e.base, p));
  const lives = (f) => f.wounds + f.faith / 2;

  function gaitOf(f) {
    const slow = f.profile.effects.ignoresDifficultGround ? 1 : riding(f) ? 4 : 2;
    // A barrier uses no distance, but it usually halts a man on foot.
    return { slow, fence: riding(f) ? 1 : 3, door: 0, doors: !riding(f) };
  }

  const worthOf = (f) =>
    (0.7 * f.profile.cost + w.head + (f.profile.rank === "lord" ? 12 : 0)) *
    (0.6 + (0.4 * f.wounds) / f.profile.wounds);

  /** A model in a fight: `extra` is its bonus Attacks, and `charge` its lance's bonus. It picks its weapon for the first foe. */
  function armed({ figure: f, extra, charge }, foe) {
    const { fighting, attacks, shield } = f.profile;
    const choices = f.profile.arms.map(({ strength, effects }) => {
      const lance = effects.charges ? charge : 0;
      const hit = fighting - effects.attackBonus > 6 ? 1 / 12 : passes(fighting - effects.attackBonus);
      const wound = (grit) =>
        Math.max(woundChance(strength + lance, grit), effects.woundsOn ? passes(effects.woundsOn) : 0);
      const dice = f.stunned || f.stance === "unconscious" ? 0 : attacks + extra;
      const parries = dice > 0 && shield && !effects.cannotParry ? 1 : 0;
      const throws = lance > 0 || effects.throwsRiders;
      return {
        f,
        dice,
        hit: hit * (effects.sixesEarnDice ? 1.15 : 1),
        parries,
        wound,
        throws,
        stuns: Boolean(effects.concussesOn),
      };
    });
    return best(choices, (c) => (c.dice * c.hit + c.parries * 0.4) * c.wound(foe.profile.grit));
  }

  /** What so many Hits from these winners are worth against one loser. */
  function damage(winners, loser, hits, surrounded) {
    const able = winners.filter(({ f, dice }) => standing(f) && dice > 0);
    if (able.length === 0) return 0;
    const weight = sum(able, (c) => c.dice * c.hit);
    const p = sum(able, (c) => c.dice * c.hit * (c.wound(loser.profile.grit) + (c.stuns ? 0.05 : 0))) / weight;
    const rolls = hits * (surrounded || !standing(loser) ? 2 : 1);
    const share = lives(loser) <= 1 ? 1 - (1 - p) ** rolls : Math.min(0.95, (rolls * p) / lives(loser));
    const upset = riding(loser) ? (able.some((c) => c.throws) ? 0.2 : 0) : able.some((c) => riding(c.f)) ? 0.15 : 0;
    return worths[loser.id] * (share + (1 - share) * upset);
  }

  const teamKey = (team) => team.reduce((key, m) => key + String.fromCharCode(m.figure.id, m.extra * 4 + m.charge), "");

  /** The harm that each side of a fight can expect to do. */
  function fight(ours, others) {
    const key = teamKey(ours) + teamKey(others);
    let result = known.get(key);
    if (result) return result;
    const teams = [ours.map((m) => armed(m, others[0].figure)), others.map((m) => armed(m, ours[0].figure))];
    const left = teams.map((team, k) => {
      // A point of Power turns about one near miss in two fights into a success.
      const attacks = team.reduce(
        (c, m) => withDice(withDice(c, m.dice, m.hit), m.f.power > 0 && m.dice > 0 ? 1 : 0, 0.3),
        [1],
      );
      const parries = teams[1 - k].reduce((c, m) => withDice(c, m.parries, passes(m.f.profile.fighting)), [1]);
      const through = attacks.map(() => 0);
      for (const [i, a] of attacks.entries())
        for (const [j, p] of parries.entries()) through[Math.max(0, i - j)] += a * p;
      return through;
    });
    result = teams.map((team, k) => {
      const margins = left[k].map(() => 0);
      for (const [i, a] of left[k].entries())
        for (const [j, b] of left[1 - k].entries()) if (i > j) margins[i - j] += a * b;
      const victim = best(teams[1 - k], ({ f }) => damage(team, f, 1, false)).f;
      const spread = (hits) => (hits > 1 && teams[1 - k].length > 1 ? 1.15 : 1);
      return margins.reduce(
        (total, chance, hits) =>
          total +
          (hits > 0 && chance > 0.002 ? chance * spread(hits) * damage(team, victim, hits, team.length >= 3) : 0),
        0,
      );
    });
    known.set(key, result);
    return result;
  }

  const plain = (figure, extra = 0, charge = figure.charge) => ({ figure, extra, charge });
  const pairing = (f, e) => f.id * view.figures.length + e.id;
  const duel = (f, e, lance) =>
    (current.duels[pairing(f, e) * 3 + lance] ??= fight([plain(f, 0, 0)], [plain(e, 0, lance)]));

  /** An enemy who joins a fight has a die more and meets no new ones. He spoils our blows as well as landing his own. */
  function joining(f, foe, e, lance) {
    if (e.id === foe.id) return [0, 0];
    const [dealt, taken] = duel(f, foe, 0);
    const [dealtThen, takenThen] = fight([plain(f, 0, 0)], [plain(foe, 0, 0), plain(e, 1, lance)]);
    return [0, Math.max(0, takenThen - taken + dealt - dealtThen)];
  }

  function spearBehind(e) {
    const backs = (other) => other !== e && other.foes.length === 0 && gapOf(e, e.base, other) <= 1;
    return theirs.some((other) => backs(other) && other.profile.arms.some((arm) => arm.effects.supports));
  }

  /** What a shot is worth, but for models in the way. */
  function shot(shooter, from, weapon, target, at) {
    const { effects } = weapon;
    const range = Math.min(weapon.range, target.profile.effects.seenWithin ?? Infinity);
    if (distance(from, at) - shooter.base.inner - target.base.inner > range) return 0;
    const hit = passes(shooter.profile.shooting - effects.shotBonus);
    const hits =
      (effects.rerollsShot ? hit * (2 - hit) : hit) * (1 + effects.extraShots) * (target.profile.shield ? 0.5 : 1);
    const wound = (grit) => woundChance(weapon.strength, grit) + effects.shotWoundBonus / 6;
    const onMan = (wound(target.profile.grit) + (effects.concussesOn ? 0.05 : 0)) / lives(target);
    return hits * worths[target.id] * (riding(target) ? (onMan + 0.35 * wound(steed(target).grit)) / 2 : onMan);
  }

  const canFire = (f, { effects }, used) =>
    effects.cannotMoveAndShoot ? used === 0 : !effects.halfMoveToShoot || used <= moveOf(f) / 2;

  /** The share of hits that get past the models on a line. A friend on it forbids the shot. */
  function throughCrowd(f, from, target, friend = 0) {
    let share = 1;
    for (const other of view.figures) {
      if (other === f || other === target || !inPlay(other) || !standing(other)) continue;
      if (
        offLeg(other.base, from, target.base) > other.base.inner - 0.15 ||
        ground.height(from) > ground.height(other.base)
      )
        continue;
      share *= other.side === side ? friend : 0.8;
    }
    return share;
  }

  /** The best shot from a place. One that moving forbids counts for a little, as next turn's. */
  function firepower(f, at, used) {
    let most = 0;
    let target;
    for (const weapon of f.profile.missiles) {
      const ready = canFire(f, weapon, used) ? 1 : 0.4;
      for (const e of theirs) {
        let value = e.foes.length > 0 || e.peaceful ? 0 : ready * shot(f, at, weapon, e, e.base);
        if (value > most) value *= ground.sight(at, e.base);
        if (value > most) value *= throughCrowd(f, at, e, 0.25);
        if (value > most) [most, target] = [value, e];
      }
    }
    return { value: most, from: f, target };
  }

  /** What a place is worth to a model, leaving aside blows and shots. */
  function errand(f, at) {
    const { toEnemy, centre, turnsLeft } = current;
    const range = Math.max(0, ...f.profile.missiles.map((weapon) => weapon.range));
    const keepOff = range > 8 ? w.range * range : f.profile.fighting >= 6 ? 8 : 0;
    const size = (f.profile.cost / 20) ** 0.5;
    let value = -w.drive * size * Math.max(keepOff, toEnemy(at));
    let hurried = false;
    areas.forEach((area, k) => {
      // The share is counted only at the end, so a model sets off for it as late as is safe.
      const due =
        places[k].for === "holding" || (turnsLeft <= 10 && turnsLeft <= 2 + area.away(f.base) / (0.6 * f.profile.move));
      if (!due) return;
      hurried ||= !area.has(f.base);
      value +=
        f.profile.cost * ((area.has(at) && !ground.indoors(at) ? 1.5 / (1 + turnsLeft) : 0) - 0.1 * area.away(at));
    });
    return hurried ? value : value - w.pack * size * Math.max(0, distance(at, centre) - 4);
  }

  /** Everything about one model in one place that does not depend on where its friends go. */
  function appraise(f, at, used, action, charge = f.charge) {
    const stays = action.type === "hold";
    const reached = (e) => gapOf(f, at, e) <= 1 && ((standing(e) && !e.peaceful) || action.engage?.includes(e.id));
    const foes = stays
      ? theirs.filter((e) => f.foes.includes(e.id))
      : theirs.filter((e) => reached(e) && ground.indoors(at) === ground.indoors(e.base));
    const spot = {
      figure: f,
      x: at.x,
      y: at.y,
      radius: f.base.inner,
      action,
      worth: worths[f.id],
      foes,
      charge,
      threats: [],
      shots: [],
    };
    spot.fresh = !stays;
    spot.slack = action.charge === undefined ? clamp(moveOf(f) - used, 0, 0.8) : 0;
    spot.level = ground.height(at);
    spot.joined = stays && f.onset === "joined";
    spot.supports = foes.length === 0 && standing(f) && f.profile.arms.some((arm) => arm.effects.supports);
    spot.own = errand(f, at) + (foes.length === 0 && f.marker < 0 ? w.fire * firepower(f, at, used).value : 0);
    for (const { value, from, target } of current.lanes) {
      if (from.id !== f.id && offLeg(at, from.base, target.base) < f.base.inner) spot.own -= w.lanes * value;
    }

    for (const e of theirs) {
      if (e.peaceful || e.stance === "unconscious") continue;
      const apart = gapOf(f, at, e);
      const move = moveOf(e);
      if (apart < move + 1.1) {
        const path = ground.travel(e.base, at, gaitOf(e)) - e.base.inner - f.base.inner;
        const chance = path < move + 1.1 ? 1 : apart < move - 1.5 ? 0.35 : 0;
        const lance = hasLance(e) && chance === 1 && apart >= move / 2 ? (apart > move - 2 ? 2 : 1) : 0;
        const [back, harm] = foes.length > 0 ? joining(f, foes[0], e, lance) : duel(f, e, lance);
        const keen = e.profile.missiles.some((weapon) => weapon.range > 12) ? 0.3 : 1;
        const appeal = chance * Math.max(1, 3 + harm - 0.5 * back) * Math.exp(-apart / 6);
        if (chance > 0) spot.threats.push({ enemy: e.id, chance: chance * keen, appeal, harm, back });
      }
      if (foes.length > 0 || f.peaceful) continue;
      let harm = 0;
      for (const weapon of e.profile.missiles) {
        const closes = current.second || weapon.effects.cannotMoveAndShoot ? 0 : clamp(apart - 1, 0, move / 2);
        harm = Math.max(harm, shot(e, closes > 0 ? step(e.base, bearing(e.base, at), closes) : e.base, weapon, f, at));
      }
      if (harm > 0) harm *= ground.sight(e.base, at);
      if (harm > 0) spot.shots.push({ enemy: e.id, harm, appeal: harm * Math.exp(-apart / 12) });
    }
    return spot;
  }

  /** Sorts a plan's engaged models into fights, each of one model against one or more, and adds up the odds. */
  function melee(plan) {
    const engaged = plan.filter((spot) => spot.foes.length > 0);
    if (engaged.length === 0) return 0;
    engaged.sort((a, b) => a.foes.length - b.foes.length);
    const fights = [];
    const fightOf = [];
    const met = [];
    const backers = plan.filter((spot) => spot.supports);
    for (const spot of engaged) {
      const joins = spot.joined || (spot.fresh && spot.foes.some((e) => met[e.id] || e.foes.length > 0));
      const backer = backers.findIndex((other) => distance(other, spot) <= other.radius + spot.radius + 1);
      if (backer >= 0) backers.splice(backer, 1);
      const high = spot.level > 0 && spot.foes.every((e) => spot.level > ground.height(e.base));
      const member = plain(spot.figure, Number(joins) + Number(backer >= 0) + Number(high), spot.charge);
      const free = spot.foes.find((e) => !fightOf[e.id]);
      if (free) {
        fightOf[free.id] = { ours: [], others: [current.members[free.id]], lone: spot };
        fights.push(fightOf[free.id]);
      }
      fightOf[(free ?? spot.foes[0]).id].ours.push(member);
      for (const e of spot.foes) met[e.id] = true;
    }
    let value = 0;
    for (const spot of engaged) {
      for (const e of spot.foes) {
        if (fightOf[e.id]) continue;
        const home = fights.find((one) => one.ours.some((member) => member.figure === spot.figure));
        fightOf[e.id] = home;
        home.others.push(current.members[e.id]);
      }
    }
    for (const { ours, others } of fights) {
      const [dealt, taken] = fight(ours, others);
      value += dealt - taken;
    }
    return w.melee * value;
  }

  /** A lance's bonus for a ride that ends here. */
  const lanceBonus = (f, to) => (distance(f.base, to) >= moveOf(f) - 0.5 ? 2 : 1);

  /** A model's choices. The friends in `gone` move before it, and so are not yet in its way. */
  function spotsFor(f, gone = []) {
    const spots = [appraise(f, f.base, f.walked ? f.spent || 1 : 0, { type: "hold", figure: f.id })];
    if (f.moved || f.stunned || f.stance === "unconscious" || f.foes.some((id) => standing(view.figures[id])))
      return spots;
    const [move, gait, radius] = [moveOf(f), gaitOf(f), f.base.inner];
    const near = [...mine, ...theirs].filter((other) => other !== f && gapOf(f, f.base, other) < move + 1);
    const disc = (other, zone) => ({
      x: other.base.x,
      y: other.base.y,
      solid: other.base.inner + radius + zone,
      berth: other.base.inner + radius + zone + 0.05,
    });
    const fixed = near.filter((other) => !gone.includes(other) || other.moved || other.foes.length > 0);
    const walls = fixed.map((other) => disc(other, other.side !== side && standing(other) ? 1.01 : 0));
    const offer = (to, target) => {
      if (distance(f.base, to) > move || !ground.holds(to, radius)) return;
      const path = detour(
        f.base,
        to,
        target ? fixed.map((other, k) => (gapOf(f, to, other) <= 1 ? disc(other, 0) : walls[k])) : walls,
      );
      const used = path ? ground.along(f.base, path, gait) : Infinity;
      if (used > move) return;
      const action = { type: "move", figure: f.id, path };
      if (target && (!standing(target) || target.peaceful)) action.engage = [target.id];
      const charges =
        target &&
        hasLance(f) &&
        path.length === 1 &&
        distance(f.base, to) >= move / 2 &&
        gapOf(f, f.base, target) >= move / 2;
      if (charges) spots.push(appraise(f, to, used, { ...action, charge: target.id }, lanceBonus(f, to)));
      else if (!target || gapOf(f, to, target) > 0.5) spots.push(appraise(f, to, used, action, 0));
    };

    const towards = nearestTo(f.base).base;
    for (const to of ring(f.base, towards, move, distance(f.base, towards) < move + 12)) offer(to);
    for (const e of near.filter((other) => other.side !== side)) {
      const [back, touch] = [bearing(e.base, f.base), e.base.inner + radius];
      for (const turn of [0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9]) offer(step(e.base, back + turn, touch + 0.95), e);
      if (hasLance(f)) offer(step(e.base, back, touch + 0.05), e);
    }
    return spots;
  }

  function takeStock(second) {
    areas ??= places.map((way) => ground.area(way.place, view.edges[side]));
    const weight = sum(mine, (f) => f.profile.cost);
    const mean = (axis) => sum(mine, (f) => f.base[axis] * f.profile.cost) / weight;
    current = {
      second,
      duels: [],
      lanes: mine
        .filter((f) => f.foes.length === 0)
        .map((f) => firepower(f, f.base, 0))
        .filter(({ target }) => target),
      turnsLeft: scenario.turns - view.turn,
      centre: weight > 0 ? { x: mean("x"), y: mean("y") } : middle,
      members: view.figures.map((e) =>
        plain(e, Number(e.onset === "joined") + Number(e.side !== side && spearBehind(e))),
      ),
      toEnemy: ground.field(theirs.map((e) => e.base)),
    };
  }

  /** Places from which a spear backs up a friend who is in a fight. */
  function supportSpots(f) {
    if (!f.profile.arms.some((arm) => arm.effects.supports)) return [];
    const fighting = mine
      .map((friend) => current.plan.planned(friend.id))
      .filter((spot) => spot.figure.id !== f.id && spot.foes.length > 0);
    return fighting
      .flatMap((spot) =>
        [0, 0.8, -0.8].map((turn) =>
          step(spot, bearing(spot.foes[0].base, spot) + turn, spot.radius + f.base.inner + 0.8),
        ),
      )
      .filter((to) => ground.travel(f.base, to, gaitOf(f)) <= moveOf(f))
      .map((to) => appraise(f, to, distance(f.base, to), { type: "move", figure: f.id, path: [to] }));
  }

  /** The spot's action, bent round any friend who is still in the way, or undefined if it is illegal. */
  function playable({ figure: f, action }) {
    if (!game.check(view, action)) return action;
    if (action.type !== "move" || action.charge !== undefined || action.path.length !== 1) return undefined;
    const discs = [...mine, ...theirs]
      .filter((other) => other.id !== f.id)
      .map(({ base, side: owner }) => {
        const solid =
          base.inner +
          f.base.inner +
          (owner !== side && distance(base, action.path[0]) > base.inner + f.base.inner + 1 ? 1.01 : 0);
        return { x: base.x, y: base.y, solid, berth: solid + 0.05 };
      });
    const path = detour(f.base, action.path[0], discs);
    if (!path || path.length === 1 || ground.along(f.base, path, gaitOf(f)) > moveOf(f)) return undefined;
    return game.check(view, { ...action, path }) ? undefined : { ...action, path };
  }

  const byNearness = () =>
    [...mine].sort((a, b) => distance(a.base, nearestTo(a.base).base) - distance(b.base, nearestTo(b.base).base));

  function move(f) {
    // Monks, prisoners and the captive do not decide the game.
    if (!f || !mine.includes(f))
      return (game.candidates(view).find(({ action }) => /hold|done/.test(action.type)) ?? game.candidates(view)[0])
        .action;
    if (!current?.plan) {
      takeStock(view.phase !== "move" || (view.first !== side && theirs.some((e) => e.moved)));
      const charges = current.second ? (current.turnsLeft > 0 ? w.later : 0) : w.now;
      const terms = {
        figures: view.figures.length,
        melee,
        ground: () => 0,
        charges,
        shots: w.shots,
        gang: w.gang,
        eager: w.eager,
        solid: true,
        overlap,
      };
      const order = byNearness();
      current.plan = makePlan(
        order.map((model, k) => spotsFor(model, order.slice(0, k))),
        terms,
      );
    }
    const { plan } = current;
    // The menu is slow to make, so it is asked only where the way to the enemy is not straight.
    const { base } = nearestTo(f.base);
    const winding =
      (distance(f.base, base) < moveOf(f) + 3 || f.profile.missiles.length === 0) &&
      ground.travel(f.base, base, gaitOf(f)) === Infinity;
    const menu = winding ? game.candidates(view).map(({ action }) => action) : [];
    const moves = menu.filter(
      ({ type, figure, path, dismount }) =>
        type === "move" && figure === f.id && !dismount && ground.holds(path.at(-1) ?? f.base, 0),
    );
    const offered = moves.map((action) => {
      const to = action.path.at(-1) ?? f.base;
      return appraise(
        f,
        to,
        ground.along(f.base, action.path, gaitOf(f)),
        action,
        action.charge === undefined ? 0 : lanceBonus(f, to),
      );
    });
    let ranked = plan.rank(f.id, [...offered, ...supportSpots(f)]);
    // If friends have spoilt the planned move, look afresh at what is open now.
    if (!playable(ranked[0])) ranked = plan.rank(f.id, [...offered, ...supportSpots(f), ...spotsFor(f).slice(1)]);
    for (const spot of ranked) {
      const action = playable(spot);
      if (!action) continue;
      plan.settle(spot);
      return action;
    }
    return game.candidates(view)[0].action;
  }

  function shoot(f) {
    if (!mine.includes(f)) return game.candidates(view)[0].action;
    const shots = f.profile.missiles.flatMap((weapon) =>
      theirs.map((e) => {
        let value = shot(f, f.base, weapon, e, e.base);
        if (value > 0) value *= Math.max(0.2, ground.sight(f.base, e.base)) * throughCrowd(f, f.base, e, 0.2);
        // Half of the hits into a fight fall on a friend.
        const friend = view.figures[e.foes[0]];
        if (friend && value > 0) value -= shot(f, f.base, weapon, friend, e.base);
        return { value, action: { type: "shoot", figure: f.id, target: e.id, weapon: weapon.name } };
      }),
    );
    const chosen = shots
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .find(({ action }) => !game.check(view, action));
    return chosen?.action ?? { type: "hold", figure: f.id };
  }

  /** Power is kept for the dice, unless it carries a hero on from a likely kill to another fight. */
  function heroic() {
    const none = { type: "heroic", figures: [] };
    if (view.phase !== "fight") return none;
    const chance = (f) => {
      const e = view.figures[f.foes[0]];
      if (!theirs.some((other) => other !== e && gapOf(f, f.base, other) < moveOf(f) - 1)) return 0;
      return (
        fight(
          [f.id, ...e.foes.filter((id) => id !== f.id)].map((id) => plain(view.figures[id])),
          [plain(e)],
        )[0] / worths[e.id]
      );
    };
    const able = mine.filter(
      (f) => f.power > 0 && f.foes.length === 1 && !game.check(view, { type: "heroic", figures: [f.id] }),
    );
    const hero = best(able, chance, w.onward);
    return hero ? { type: "heroic", figures: [hero.id] } : none;
  }

  return guarded(game, (seen) => {
    view = seen;
    const { topic, figure } = view.pending;
    mine = view.figures.filter((f) => f.side === side && inPlay(f));
    theirs = view.figures.filter((f) => f.side !== side && inPlay(f));
    // A plan holds until the phase ends, or until the enemy stirs or the models in play change.
    const now = `${view.turn} ${view.phase} ${topic} ${mine.length} ${sum(theirs, (e) => e.base.x + 3 * e.base.y + e.wounds)}`;
    const think = { move, shoot, heroic }[topic];
    if (!think) return game.scripted(view);
    if (theirs.length === 0) return game.candidates(view)[0].action;
    if (now !== moment) [moment, current, known, worths] = [now, undefined, new Map(), view.figures.map(worthOf)];
    return think(view.figures[figure]);
  });
}
