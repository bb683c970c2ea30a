// Makes a game of any size from a seed. It is written as files, so that it is read and checked as a user's would be.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Job } from "../../src/play/job.ts";
import { jobOf } from "../../src/play/schedule.ts";
import { type Random, seededRandom } from "../../src/state/random.ts";
import { planMatch } from "../../src/tournament/match.ts";
import { benchGameOf } from "../games/index.ts";

export interface GameSize {
  /** For each side. */
  readonly figures: number;
  readonly width: number;
  readonly depth: number;
  /** Of terrain, and the corners that they have between them. */
  readonly pieces: number;
  readonly corners: number;
  readonly turns: number;
}

const KINDS = ["woods", "wall", "rough", "building", "hill", "hedge", "water", "field", "fence", "platform"];
const LINES = ["wall", "hedge", "fence"];
const ZONE_DEPTH = 10;
const WIDEST_PIECE = 7;

/** Corners round a centre, at uneven distances: the whole way for an outline, and half of it for a line. */
function pieceAt(kind: string, [x, y]: readonly number[], radius: number, corners: number, random: Random): object {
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
function terrainOf({ width, depth, pieces, corners }: GameSize, random: Random): object[] {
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

function documentsOf(
  ruleset: string,
  size: GameSize,
  seed: number,
): { scenario: object; warband: object; rules?: object } {
  const { list, leader, followers, rules } = benchGameOf(ruleset).bigWarband;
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

/** A game between two copies of one warband. */
export function bigGame(ruleset: string, size: GameSize, agent: string, seed: number): Job {
  const folder = mkdtempSync(join(tmpdir(), "holmgang-"));
  const save = (name: string, document: object): string => {
    const path = join(folder, `${name}.json`);
    writeFileSync(path, JSON.stringify({ ruleset, ...document }));
    return path;
  };
  try {
    const { scenario, warband, rules } = documentsOf(ruleset, size, seed);
    const files = { scenario: save("scenario", scenario), warbands: [save("warband", warband)] };
    const { plan } = planMatch({ ...files, rules: rules && save("rules", rules), agents: [agent] }, 2);
    return { ...jobOf(plan, 0, false), seed };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
