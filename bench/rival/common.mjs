// What the two rival bots share: a rough map of the table, and a planner that moves a side as a whole.
// All geometry here is an estimate. game.check has the last word on every action.

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
export const point = (x, y) => ({ x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 });
export const step = (from, angle, length) =>
  point(from.x + Math.sin(angle) * length, from.y + Math.cos(angle) * length);
export const bearing = (from, to) => Math.atan2(to.x - from.x, to.y - from.y);

export function sum(list, of) {
  let total = 0;
  for (const item of list) total += of(item);
  return total;
}

/** The item that scores highest, or undefined if none beats the floor. */
export function best(list, score, floor = -Infinity) {
  let found;
  for (const item of list) {
    const value = score(item);
    if (value > floor) {
      found = item;
      floor = value;
    }
  }
  return found;
}

/** How far a point is from the leg between two others. */
export function offLeg(p, a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const t = clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((a.x + t * dx - p.x) ** 2 + (a.y + t * dy - p.y) ** 2);
}

const legs = (points) => points.slice(1).map((to, i) => [points[i], to]);
const outline = (polygon) => legs([...polygon, polygon[0]]);
const offOutline = (p, sides) => sides.reduce((least, side) => Math.min(least, offLeg(p, side[0], side[1])), Infinity);
const leftOf = (p, a, b) => (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);

function inside(p, polygon) {
  let odd = false;
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const a = polygon[i];
    const b = polygon[j];
    if (a.y > p.y !== b.y > p.y && p.x < a.x + ((b.x - a.x) * (p.y - a.y)) / (b.y - a.y)) odd = !odd;
  }
  return odd;
}

/** Waypoints from a to b that bend round discs { x, y, solid, berth }, or null if a few bends will not do. */
export function detour(a, b, discs, depth = 2) {
  let first;
  for (const disc of discs) {
    if (offLeg(disc, a, b) < disc.solid - 0.002 && (!first || distance(a, disc) < distance(a, first))) first = disc;
  }
  if (!first) return [b];
  if (depth === 0 || distance(first, b) < first.solid) return null;
  const [fromA, fromB] = [distance(first, a), distance(first, b)];
  const radius = Math.min(first.berth, fromA, fromB);
  for (const way of leftOf(first, a, b) ? [-1, 1] : [1, -1]) {
    // The bend is where the tangents from the two ends meet.
    const start = bearing(first, a) + way * Math.acos(radius / fromA);
    const end = bearing(first, b) - way * Math.acos(radius / fromB);
    const arc = (way * (end - start) + 4 * Math.PI) % (2 * Math.PI);
    if (!(arc < 2.3)) continue;
    const bend = step(first, start + (way * arc) / 2, (radius + 0.01) / Math.cos(arc / 2));
    const before = detour(a, bend, discs, depth - 1);
    const after = before && detour(bend, b, discs, depth - 1);
    if (after) return [...before, ...after];
  }
  return null;
}

const [SLOW, WOODS, CLOSED, INDOORS, STAIRS, PLATFORM, BARRIER] = [1, 2, 4, 8, 16, 32, 64];
const FAR = 200;

/** The table as half-inch cells, for quick guesses at paths and lines of sight. */
export function survey({ width, depth, terrain }) {
  const [columns, rows] = [Math.ceil(width * 2), Math.ceil(depth * 2)];
  const flags = new Uint8Array(columns * rows);
  const heights = new Float32Array(columns * rows);
  const cell = (x, y) => clamp((y * 2) | 0, 0, rows - 1) * columns + clamp((x * 2) | 0, 0, columns - 1);
  const centre = (i) => ({ x: (i % columns) / 2 + 0.25, y: Math.floor(i / columns) / 2 + 0.25 });
  const fences = [];

  // Crossings are painted after what they cross, and buildings last of all.
  const layer = ({ kind }) => (kind === "building" || kind === "platform" ? 2 : /road|bridge|ford/.test(kind) ? 1 : 0);
  for (const piece of [...terrain].sort((a, b) => layer(a) - layer(b))) {
    const { kind, height = 0 } = piece;
    const corners = piece.line ?? piece.polygon;
    const sides = piece.line ? legs(corners) : outline(corners);
    const isFence = /fence|hedge|wall/.test(kind);
    if (isFence && height >= 0.5) fences.push(...sides.map(([a, b]) => ({ a, b, height })));
    const [xs, ys] = [corners.map((p) => p.x * 2), corners.map((p) => p.y * 2)];
    const [west, east] = [Math.max(0, (Math.min(...xs) | 0) - 1), Math.min(columns - 1, Math.max(...xs) + 1)];
    const [south, north] = [Math.max(0, (Math.min(...ys) | 0) - 1), Math.min(rows - 1, Math.max(...ys) + 1)];
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        const i = row * columns + column;
        const p = centre(i);
        const within = !isFence && inside(p, corners);
        if (isFence) {
          if (offOutline(p, sides) < 0.36) flags[i] |= height > 2 ? CLOSED : BARRIER;
        } else if (kind === "building") {
          const byDoor = (piece.doors ?? []).some((door) => distance(door, p) < 0.7);
          if (within) flags[i] |= INDOORS;
          if (!byDoor && offOutline(p, sides) < 0.4) flags[i] |= CLOSED;
        } else if (kind === "water") {
          if (within || offOutline(p, sides) < 0.4) flags[i] |= CLOSED;
        } else if (within) {
          if (/road|bridge|ford/.test(kind)) flags[i] &= ~(CLOSED | SLOW);
          if (/rough|field|woods|ford/.test(kind)) flags[i] |= SLOW;
          flags[i] |= { woods: WOODS, stairs: STAIRS, platform: PLATFORM }[kind] ?? 0;
          heights[i] = Math.max(heights[i], kind === "stairs" ? 1.5 : height);
        }
      }
    }
  }
  const sheer = (one, other) => (one ^ other) & PLATFORM && !((one | other) & STAIRS);
  const crosses = (f, a, b) => leftOf(a, f.a, f.b) !== leftOf(b, f.a, f.b) && leftOf(f.a, a, b) !== leftOf(f.b, a, b);
  const height = (p) => heights[cell(p.x, p.y)];
  const indoors = (p) => (flags[cell(p.x, p.y)] & INDOORS) !== 0;

  /** The Move that a straight leg uses. A gait has the prices { slow, fence, door }, and says if it { flies } or fits { doors }. */
  function travel(a, b, gait) {
    const length = distance(a, b);
    if (gait.flies) return length;
    const steps = Math.ceil(length * 2);
    let used = length;
    let last = flags[cell(a.x, a.y)];
    let met = last;
    for (let k = 0.5; k < steps; k++) {
      const here = flags[cell(a.x + ((b.x - a.x) * k) / steps, a.y + ((b.y - a.y) * k) / steps)];
      if ((here & CLOSED && k > 1) || sheer(here, last) || (here & INDOORS && !gait.doors)) return Infinity;
      if (here & SLOW) used += ((gait.slow - 1) * length) / steps;
      if ((here ^ last) & INDOORS) used += gait.door;
      met |= last = here;
    }
    if (met & BARRIER) for (const fence of fences) if (crosses(fence, a, b)) used += gait.fence;
    return used;
  }

  /** The share of hits that get past the terrain on a line: 0 if it is blocked. */
  function sight(a, b) {
    const length = distance(a, b);
    const steps = Math.ceil(length / 0.7);
    const eye = Math.max(height(a), height(b));
    let woods = 0;
    for (let k = 1; k <= steps; k++) {
      const i = cell(a.x + ((b.x - a.x) * k) / steps, a.y + ((b.y - a.y) * k) / steps);
      if (flags[i] & INDOORS || heights[i] > eye) return 0;
      if (flags[i] & WOODS) woods += length / steps;
      if (woods > 2.2) return 0;
    }
    let share = woods > 0 ? 0.5 : 1;
    for (const fence of fences) {
      if (!crosses(fence, a, b)) continue;
      if (fence.height > 2 && fence.height > eye) return 0;
      if (offLeg(a, fence.a, fence.b) > 0.6) share /= 2;
    }
    return share;
  }

  /** A function that gives the walking distance to the nearest goal. Costs are in tenths of an inch, so buckets can sort them. */
  function field(goals, doors = true) {
    const costs = new Int32Array(flags.length).fill(FAR * 10);
    const buckets = [goals.map((p) => cell(p.x, p.y))];
    for (const i of buckets[0]) costs[i] = 0;
    function spread(i, cost) {
      const column = i % columns;
      // A closed cell is dear and not banned, so that a figure beside a wall still has a distance.
      const barred = flags[i] & (doors ? CLOSED : CLOSED | INDOORS);
      for (let dx = column > 0 ? -1 : 0; dx <= (column < columns - 1 ? 1 : 0); dx++) {
        for (let dy = -1; dy <= 1; dy++) {
          const j = i + dx + dy * columns;
          if (j < 0 || j >= costs.length || costs[j] <= cost) continue;
          const toll = cost > 0 && (barred || sheer(flags[j], flags[i])) ? 120 : flags[j] & BARRIER ? 12 : 0;
          const next = cost + (dx && dy ? 7 : 5) * (flags[j] & SLOW ? 2 : 1) + toll;
          if (next >= costs[j]) continue;
          costs[j] = next;
          while (buckets.length <= next) buckets.push([]);
          buckets[next].push(j);
        }
      }
    }
    // The search goes only as far as it has been asked about.
    let reached = 0;
    return (p) => {
      const wanted = cell(p.x, p.y);
      for (; reached < costs[wanted] && reached < buckets.length; reached++) {
        for (const i of buckets[reached]) if (costs[i] === reached) spread(i, reached);
      }
      return costs[wanted] / 10;
    };
  }

  /** A scenario's area, as a test and as walking distances. */
  function area(place, ownEdge) {
    const pieces = place.terrain ? terrain.filter((t) => [t.name, t.kind].includes(place.terrain)) : [place];
    const shapes = pieces.map((piece) => piece.polygon ?? piece.line).filter(Boolean);
    const margin = place.within ?? 0;
    const edge = place.edge === "own" ? ownEdge : place.edge;
    const has = (p) => {
      if (place.around) return distance(p, place.around) < margin;
      if (edge) return { south: p.y, north: depth - p.y, west: p.x, east: width - p.x }[edge] < margin;
      return shapes.some((shape) => inside(p, shape) || (margin > 0 && offOutline(p, outline(shape)) < margin));
    };
    let away;
    const open = () => [...flags.keys()].filter((i) => !(flags[i] & (CLOSED | INDOORS)) && has(centre(i))).map(centre);
    return {
      has,
      away(p) {
        away ??= field(open());
        return away(p);
      },
    };
  }

  const holds = (p, radius) => p.x >= radius && p.y >= radius && p.x <= width - radius && p.y <= depth - radius;
  const along = (from, path, gait) =>
    path.reduce((used, to, i) => used + travel(i > 0 ? path[i - 1] : from, to, gait), 0);
  return { travel, along, sight, field, area, height, indoors, holds };
}

/** Places all round a figure: thickest towards the enemy, and finer when he is near. */
export function ring(from, towards, move, near) {
  const ahead = bearing(from, towards);
  const spokes = (length, turns) => turns.map((turn) => step(from, ahead + turn, length));
  const wide = spokes(move - 0.02, [0, 0.35, -0.35, 0.8, -0.8, 1.5, -1.5, 2.3, -2.3, Math.PI]);
  const half = spokes(move / 2 - 0.02, [0, 0.7, -0.7, 1.6, -1.6, Math.PI]);
  return near
    ? [...wide, ...half, ...spokes(0.75 * move, [0, 0.5, -0.5]), ...spokes(move / 4, [0, 1.2, -1.2, Math.PI])]
    : [...wide, ...half];
}

/**
 * A joint plan: one spot for each figure, improved one figure at a time with the rest left where they mean to be.
 * `choices` has a list of spots for each figure in order of moving, the first of which is to stay put. A spot has its `own` value, its `foes`,
 * and the `threats` { enemy, chance, appeal, harm, back } and `shots` { enemy, appeal, harm } that it is open to.
 * `melee` and `ground` value a whole plan, `charges`, `shots` and `gang` weigh the enemy's reply, and `eager` and `nerves`
 * set the mood of the first pass. `solid` says that friends cannot be walked through.
 */
export function makePlan(choices, { figures, melee, ground, charges, shots, gang, eager, nerves = 1, solid, overlap }) {
  const plan = choices.map((spots) => spots[0]);
  const seat = new Map(plan.map((spot, i) => [spot.figure.id, i]));
  let planning = true;
  let fear = 1;
  const held = new Uint8Array(figures);
  const [toCharge, toShoot] = [new Float64Array(figures), new Float64Array(figures)];

  // Each free enemy shares itself out among its targets, so a line is safer than a straggler. One held in melee does nothing.
  function exposure(spots) {
    for (let id = 0; id < figures; id++) held[id] = toCharge[id] = toShoot[id] = 0;
    for (const spot of spots) {
      for (const foe of spot.foes) held[foe.id] = 1;
      for (const threat of spot.threats) toCharge[threat.enemy] += threat.appeal;
      for (const shot of spot.shots) toShoot[shot.enemy] += shot.appeal;
    }
    let loss = 0;
    for (const spot of spots) {
      let attackers = 0;
      let harm = 0;
      let back = 0;
      for (const threat of spot.threats) {
        if (held[threat.enemy]) continue;
        const share = (threat.chance * threat.appeal) / toCharge[threat.enemy];
        attackers += share;
        harm += share * threat.harm;
        back += share * threat.back;
      }
      const busy = spot.foes.length > 0;
      const crowd = Math.max(1, attackers + (busy ? 1 : 0));
      harm *= 1 + gang * (crowd - 1);
      loss += charges * (harm / (1 + (0.4 * harm) / spot.worth) - (busy ? 0 : back / crowd));
      for (const shot of spot.shots)
        if (!held[shot.enemy]) loss += (shots * shot.harm * shot.appeal) / toShoot[shot.enemy];
    }
    return loss;
  }

  const value = (spots, blows = melee(spots)) =>
    blows + ground(spots) - (fear > 0 ? fear * exposure(spots) : 0) + sum(spots, (spot) => spot.own);

  function taken(spot, i) {
    for (let j = 0; j < plan.length; j++) if (j !== i && overlap(spot, plan[j])) return true;
    for (let j = i + 1; j < plan.length && planning; j++) if (overlap(spot, choices[j][0])) return true;
    if (!solid || !spot.action.path) return false;
    // Those who move earlier must not end up in the way. A graze can be walked round, if there is Move to spare.
    const { base } = spot.figure;
    for (let j = 0; j < i && planning; j++)
      if (offLeg(plan[j], base, spot) < plan[j].radius + spot.radius - spot.slack) return true;
    return false;
  }

  function rank(i, spots, bonus = 0) {
    const kept = plan[i];
    let without; // the melee is the same wherever the figure keeps out of it
    for (const spot of spots) {
      plan[i] = spot;
      const fresh = spot !== choices[i][0];
      if (fresh && taken(spot, i)) spot.score = -1e6;
      else if (spot.foes.length > 0 || spot.supports)
        spot.score = value(plan) + (fresh && spot.foes.length > 0 ? bonus : 0);
      else {
        without ??= melee(plan);
        spot.score = value(plan, without);
      }
    }
    plan[i] = kept;
    return [...spots].sort((a, b) => b.score - a.score);
  }

  // The first pass is over-eager, since a gang never forms if nobody will be first in. The second sobers it.
  for (const bonus of [eager, 0]) {
    fear = bonus > 0 ? nerves : 1;
    for (const [i, spots] of choices.entries()) {
      if (spots.length === 1) continue;
      const ranked = rank(i, spots, bonus);
      plan[i] = ranked[0];
      // Only the promising spots and a sample of the rest are looked at again.
      const kept = (spot, k) =>
        k < 7 || (spot.foes.length > 0 ? fear < 1 || k < 20 || k % 2 === 0 : k % (fear < 1 ? 2 : 5) === 0);
      choices[i] = [spots[0], ...ranked.filter((spot, k) => spot !== spots[0] && kept(spot, k))];
    }
  }
  planning = false;

  return {
    planned: (id) => plan[seat.get(id)],
    /** The figure's spots and some more, best first. */
    rank: (id, more) => rank(seat.get(id), [...choices[seat.get(id)], ...more]),
    /** The plan's value with some figures put elsewhere. */
    valueWith: (spots) => value(plan.map((old) => spots.find((spot) => spot.figure.id === old.figure.id) ?? old)),
    settle(spot) {
      plan[seat.get(spot.figure.id)] = spot;
    },
  };
}

/** A bot's weights, with any that its options name replaced. */
export const weights = (defaults, options = {}) =>
  Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, Number(options[name] ?? value)]));

/** Never forfeit: if the thinking fails or names something illegal, play the first thing on the menu. */
export function guarded(game, think) {
  return {
    decide(view) {
      try {
        const action = think(view);
        if (action && !game.check(view, action)) return action;
        console.error(`No legal choice for "${view.pending.topic}": ${JSON.stringify(action)}`);
      } catch (error) {
        console.error(error);
      }
      return game.candidates(view)[0].action;
    },
  };
}
