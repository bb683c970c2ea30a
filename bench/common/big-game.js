// Makes a game of any size from a seed. It is written as files, so that it is read and checked as a user's would be.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../../dist/state/random.js";
import { planMatch } from "../../dist/tournament/match.js";

const times = (count, figure) => new Array(count).fill(figure);

/** A warband is its leader and then these in turn, so that every size has the same mix. */
const WARBANDS = {
  ravenfeast: {
    leader: { troop: "jarl" },
    followers: [
      ...times(2, { troop: "hirdman" }),
      ...times(3, { troop: "bondi" }),
      ...times(3, { troop: "archer" }),
      ...times(2, { troop: "thrall" }),
      { troop: "rider" },
    ],
  },
  feudal: {
    list: "french",
    leader: { troop: "lord", gear: ["lance", "sword", "shield", "heavy armour"] },
    followers: [
      ...times(2, { troop: "serjeant", gear: ["sword", "shield", "light armour"] }),
      ...times(4, { troop: "man-at-arms", gear: ["spear", "shield"] }),
      ...times(3, { troop: "crossbowman", gear: ["crossbow", "dagger"] }),
      { troop: "serf", gear: ["axe", "sling"] },
      { troop: "mounted serjeant", gear: ["lance", "sword", "shield"] },
    ],
    rules: {
      lists: {
        french: { troops: { serjeant: "any", "man-at-arms": "any", crossbowman: "any", "mounted-serjeant": "any" } },
      },
    },
  },
};

const KINDS = ["woods", "wall", "rough", "building", "hill", "hedge", "water", "field", "fence", "platform"];
const LINES = ["wall", "hedge", "fence"];
const ZONE_DEPTH = 10;
const WIDEST_PIECE = 7;

/** Corners round a centre, at uneven distances: the whole way for an outline, and half of it for a line. */
function pieceAt(kind, [x, y], radius, corners, random) {
  const line = LINES.includes(kind);
  const first = random.below(360);
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = ((first + (corner * (line ? 180 : 360)) / corners) * Math.PI) / 180;
    const reach = radius * (0.85 + random.below(16) / 100);
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)].map((inches) => Number(inches.toFixed(2)));
  });
  return line ? { kind, line: points } : { kind, polygon: points };
}

/** One piece in each cell of a grid between the zones, with lanes between them. */
function terrainOf({ width, depth, pieces, corners }, random) {
  const field = depth - 2 * ZONE_DEPTH;
  const columns = Math.ceil(Math.sqrt((pieces * width) / field));
  const cell = [width / columns, field / Math.ceil(pieces / columns)];
  const radius = Math.min(0.3 * Math.min(...cell), WIDEST_PIECE / 2);
  return Array.from({ length: pieces }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)].map(
      (place, axis) => (place + 0.4 + random.below(21) / 100) * cell[axis],
    );
    return pieceAt(KINDS[index % KINDS.length], [x, ZONE_DEPTH + y], radius, corners / pieces, random);
  });
}

function documentsOf(ruleset, size, seed) {
  const { list, leader, followers, rules } = WARBANDS[ruleset];
  const rest = Array.from({ length: size.figures - 1 }, (_, index) => followers[index % followers.length]);
  const zone = { edge: "own", within: ZONE_DEPTH };
  return {
    scenario: {
      table: { width: size.width, depth: size.depth },
      terrain: terrainOf(size, seededRandom(seed)),
      seats: ["south", "north"].map((edge) => ({ edge, zone })),
      turns: size.turns,
      "max-figures": size.figures,
    },
    warband: { list, figures: [leader, ...rest] },
    rules,
  };
}

/** The plan of a mirror match. `size` gives `figures` a side, `width`, `depth`, `pieces`, `corners` and `turns`. */
export function planBigGame(ruleset, size, agent, seed) {
  const folder = mkdtempSync(join(tmpdir(), "holmgang-"));
  const save = (name, document) => {
    const path = join(folder, `${name}.json`);
    writeFileSync(path, JSON.stringify({ ruleset, ...document }));
    return path;
  };
  try {
    const { scenario, warband, rules } = documentsOf(ruleset, size, seed);
    const files = { scenario: save("scenario", scenario), warbands: [save("warband", warband)] };
    return planMatch({ ...files, rules: rules && save("rules", rules), agents: [agent], seed }, 2).plan;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
