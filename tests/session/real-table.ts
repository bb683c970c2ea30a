// A player with real miniatures, who knows nothing but the orders that he reads and the moves that he makes himself.
import { expect } from "vitest";
import { tacticsOf } from "../../src/games/index.ts";
import { GameHistory } from "../../src/session/game-history.ts";
import { PERSON } from "../../src/session/person.ts";
import { makeSavedGame, parseSavedGame, sessionOf } from "../../src/session/saving.ts";
import { type Preferences, Session } from "../../src/session/session.ts";
import { CENTIMETRES, INCHES } from "../../src/session/tape.ts";
import { pick, seededRandom } from "../../src/state/random.ts";
import type { Side } from "../../src/state/side.ts";
import type { Edge } from "../../src/table/table.ts";
import { gameOf, shippedScenario } from "../support/games.ts";

export function reloaded(session: Session) {
  const again = sessionOf(parseSavedGame({ name: "saved", content: makeSavedGame(session) }), () => 0);
  again.preferences = session.preferences;
  return again;
}

const POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const LENGTH = `([\\d¼½¾]+"|[\\d.]+ cm)`;
const PLACE = new RegExp(`^(?:put|Ends) ${LENGTH} from your left edge, ${LENGTH} from your own edge`);
const COURSE = new RegExp(`^${LENGTH} ([a-z-]+)(?: \\(${LENGTH} (right|left), ${LENGTH} (away|toward you)\\))?`);

function measured(text: string) {
  if (text.endsWith("cm")) return Number.parseFloat(text) / 2.54;
  return (Number.parseInt(text, 10) || 0) + ("¼½¾".indexOf(text.at(-2) ?? "") + 1) / 4;
}

const COUNTERS = { stance: "standing", stunned: false, inWall: false, fleeing: false, prisoner: false, holds: false };
const CHANGES: Record<string, object> = {
  "knocked down": { stance: "prone" },
  "knocked out": { stance: "unconscious" },
  "stands up": { stance: "standing" },
  "comes round": { stance: "standing" },
  stunned: { stunned: true },
  "in a shieldwall": { inWall: true },
  fleeing: { fleeing: true },
  "a prisoner": { prisoner: true },
  "holds the captive": { holds: true },
  mounted: { afoot: false },
  "on foot": { afoot: true },
};

type Spot = { x: number; y: number };

/** Places are kept as he sees them: `x` from his left edge and `y` from his own. */
export class SimulatedTable {
  readonly figures;
  readonly tokens = new Map<string, Spot | string>();
  /** Each kind of thing that he was told to do. */
  readonly heard = new Set<string>();
  private readonly game;
  private readonly edge;

  constructor({ game, agents }: GameHistory, edge: Edge) {
    this.game = game;
    this.edge = edge;
    this.figures = game.roster.map(({ name, side, wounds }) => ({
      name: agents[side] === PERSON ? `your ${name}` : name,
      ...{ isOn: false, x: 0, y: 0, facing: 0, wounds, afoot: false, ...COUNTERS },
    }));
  }

  seen({ x, y, facing = 0 }: Spot & { facing?: number }) {
    const { width, depth } = this.game.setup.scenario.table;
    return {
      south: { x, y, facing },
      west: { x: depth - y, y: x, facing: facing - 90 },
      north: { x: width - x, y: depth - y, facing: facing - 180 },
      east: { x: y, y: width - x, facing: facing - 270 },
    }[this.edge];
  }

  copy(id: number, pose: Spot & { facing: number }) {
    Object.assign(this.figures[id], this.seen(pose));
  }

  obey({ words, check }: { words: string; check?: string }) {
    const [name, order] = words.replace(/^Your /, "your ").split(": ");
    const id = this.figures.findIndex((figure) => figure.name === name);
    if (id === -1) return this.handleToken(name, order);
    for (const part of order.split("; ")) this.handleFigure(id, part);
    const [, x, y] = check?.match(PLACE) ?? [];
    if (check) expectNear(this.figures[id], { x: measured(x), y: measured(y) }, check);
  }

  private handleToken(name: string, order: string) {
    expect(name).toMatch(/^Loot marker \d+$|^(Red|Blue)'s banner$/);
    this.heard.add(`token ${order.split(" ")[0]}`);
    const [, x, y] = order.match(PLACE) ?? [];
    if (order === "take off the table") expect(this.tokens.delete(name)).toBe(true);
    else this.tokens.set(name, x ? { x: measured(x), y: measured(y) } : order.replace("give to ", ""));
  }

  private handleFigure(id: number, part: string) {
    const figure = this.figures[id];
    const [place, course, wounds] = [PLACE, COURSE, /^(\d+) wounds? left$/].map((form) => part.match(form));
    this.heard.add(place ? "put" : course ? "move" : wounds ? "wounds" : part.split(/,| \(/)[0]);
    if (place) {
      const fresh = figure.isOn ? {} : { ...COUNTERS, afoot: false, wounds: this.game.roster[id].wounds };
      Object.assign(figure, fresh, { isOn: true, x: measured(place[1]), y: measured(place[2]) });
    } else if (wounds) figure.wounds = Number(wounds[1]);
    else expect(figure.isOn, `${figure.name}: ${part}`).toBe(true);
    if (course) {
      const [, length, point, across, hand, along, way] = course;
      const angle = (POINTS.indexOf(point) * Math.PI) / 4;
      figure.x += across ? measured(across) * (hand === "right" ? 1 : -1) : measured(length) * Math.sin(angle);
      figure.y += along ? measured(along) * (way === "away" ? 1 : -1) : measured(length) * Math.cos(angle);
    }
    const facing = part.match(/, facing (?:(\d+)° (left|right) of )?([a-z-]+)/);
    if (facing)
      figure.facing = 45 * POINTS.indexOf(facing[3]) + Number(facing[1] ?? 0) * (facing[2] === "left" ? -1 : 1);
    if (place || course || wounds || part.startsWith("stays put")) return;
    if (part.startsWith("take off the table")) return void Object.assign(figure, { isOn: false });
    const [[key, value]] = Object.entries(CHANGES[part.replace("no longer ", "")]);
    Object.assign(figure, { [key]: part.startsWith("no longer") ? false : value });
  }

  /** Against the rules' own state, which the orders are not made from. */
  expectToMatch({ state }: GameHistory) {
    // biome-ignore lint/suspicious/noExplicitAny: the fields of either game's state
    const { figures, markers, banners, captive } = state as any;
    for (const { id, presence, base, wounds, ...more } of figures) {
      const [real, entry] = [this.figures[id], this.game.roster[id]];
      const about = `${real.name} in turn ${state.turn}, ${state.phase}`;
      expect(real.isOn, about).toBe(presence === "table");
      if (entry.extra === "mount" && presence === "reserve") expect(real.wounds, about).toBe(wounds);
      if (!real.isOn) continue;
      expectNear(real, this.seen(base), about);
      const turn = (((real.facing - this.seen(base).facing) % 360) + 540) % 360;
      if ("width" in entry.base) expect(Math.abs(turn - 180), about).toBeLessThan(2.6);
      expect(real, about).toMatchObject({
        wounds,
        afoot: "diameter" in entry.base && base.outer < entry.base.diameter / 2,
        stance: more.stance ?? "standing",
        stunned: more.stunned ?? false,
        inWall: (more.wall ?? -1) !== -1,
        fleeing: more.fleeing ?? false,
        prisoner: more.guards?.length > 0,
        holds: captive?.holder === id,
      });
    }
    for (const [index, { at, status }] of markers.entries()) {
      const real = this.tokens.get(`Loot marker ${index + 1}`);
      const carrier = figures.findIndex(({ marker }: { marker: number }) => marker === index);
      if (status === "lying") expectNear(real as Spot, this.seen(at), `marker ${index + 1}`);
      else expect(real).toBe(status === "gone" ? undefined : this.figures[carrier].name);
    }
    for (const [side, colour] of ["Red", "Blue"].entries()) {
      const real = this.tokens.get(`${colour}'s banner`);
      if (banners?.[side]?.bearer === -1) expectNear(real as Spot, this.seen(banners[side].at), "banner");
      else if (real) expect(real).toBe(this.figures[banners[side].bearer].name);
    }
  }
}

/** Half a mark of the tape at each end of one move, however many moves there have been. */
function expectNear(real: Spot, wanted: Spot, about: string) {
  expect(Math.max(Math.abs(real.x - wanted.x), Math.abs(real.y - wanted.y)), about).toBeLessThan(0.251);
}

export interface Evening {
  scenario: string;
  warbands: [string, string];
  seed: number;
  edge: Edge;
  metric?: boolean;
  ownDice?: boolean;
  asksAll?: boolean;
  /** How often he reloads, undoes or nudges, each. */
  whims?: number;
}

/** Plays a whole game, and compares the table with it whenever he has to decide, and at the end. */
export async function playAtTable({
  scenario,
  warbands,
  seed,
  edge,
  metric,
  ownDice,
  asksAll = false,
  whims = 0.04,
}: Evening) {
  const game = gameOf(shippedScenario(scenario), ...warbands);
  let session = new Session(
    new GameHistory(game, seed, seed % 2 ? ["scripted", PERSON] : [PERSON, "scripted"]),
    () => 0,
  );
  const preferences: Preferences = { asksAll, ownDice, atTable: { edge, tape: metric ? CENTIMETRES : INCHES } };
  session.preferences = preferences;
  const table = new SimulatedTable(session.history, edge);
  const random = seededRandom(seed);
  const chance = (odds: number) => random.below(1000) < 1000 * odds;
  const pieceOf = (id: number) => session.history.state.figures[id].base;

  function nudge() {
    const standing = session.history.state.figures.filter(
      ({ id, presence }) => presence === "table" && table.figures[id].isOn,
    );
    if (standing.length === 0) return;
    const { id, base } = pick(random, standing);
    if (session.nudge({ figure: id, x: base.x + 0.4, y: base.y - 0.3, facing: base.facing })) return;
    table.heard.add("a nudge");
    for (const event of session.history.steps.at(-1)?.events ?? [])
      if (event.type === "moved" && event.manner === "nudge") table.copy(event.figure, pieceOf(event.figure));
  }

  function drag(figure: number, path: Spot[]) {
    const drags = [{ figure, to: path[path.length - 1], dismount: chance(0.1) }];
    const [start, preview] = [session.history.steps.length, session.preview(drags)];
    if (session.drop(drags) || !preview) return;
    table.heard.add("a drag");
    table.copy(figure, preview.moves[0]);
    for (const event of session.history.steps.slice(start).flatMap(({ events }) => events))
      if (event.type === "moved" && event.manner === "wall") table.copy(event.figure, pieceOf(event.figure));
  }

  function move(side: Side) {
    const tactics = tacticsOf(game.setup.scenario.ruleset);
    const advised = tactics.choose(game, game.view(session.history.state, side), tactics.styleFor(game, side));
    const action = advised as { type: string; figure: number; path?: Spot[] };
    const steps = session.history.steps.length;
    if (action.path?.length && chance(0.6)) drag(action.figure, action.path);
    if (session.history.steps.length === steps) expect(session.order([action])).toBeUndefined();
  }

  for (let shown = session.snapshot(); shown.waitingFor !== "nobody"; shown = session.snapshot()) {
    const { prompt, dice, checklist, waitingFor, canUndo } = shown;
    if (prompt) table.expectToMatch(session.history);
    const whim = chance(3 * whims) ? pick(random, ["reload", "undo", "nudge"]) : undefined;
    if (whim === "reload") {
      session = reloaded(session);
      expect(session.snapshot()).toMatchObject({ waitingFor, checklist, canUndo });
    } else if (waitingFor !== "computer" && canUndo && whim === "undo") {
      session.undo();
      table.heard.add("an undo");
    } else if (waitingFor !== "computer" && whim === "nudge") nudge();
    else if (waitingFor === "go-on") {
      // He may stop part of the way down the list, with what he has done ticked.
      const stopsAt = chance(0.3) ? random.below(checklist.length + 1) : Infinity;
      for (const [index, order] of checklist.slice(0, stopsAt).entries()) {
        if (!order.isDone) table.obey(order);
        if (stopsAt < Infinity) session.tick(index, true);
      }
      if (stopsAt === Infinity) await session.advance();
    } else if (dice) session.enter(dice.results.length > 0 ? pick(random, dice.results).inputs : undefined);
    else if (prompt?.kind === "move") move(prompt.side);
    else if (prompt) expect(session.order([prompt.choices[0].action])).toBeUndefined();
    else await session.advance();
  }
  table.expectToMatch(session.history);
  return table.heard;
}
