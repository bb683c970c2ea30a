import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/files/input/inputs.ts";
import { belt } from "../support/pieces.ts";
import { at, BLUE, RED, refuses, Stage, stage } from "./stage.ts";

const red = { ulf: at("bondi", 18, 1) };
const blue = { orm: at("bondi", 18, 35) };

describe.each(["open-field", "hold-the-hill", "the-ford"])("deploying in %s", (id) => {
  const shipped = loadScenario(id);

  it("deploy.zone: the lower die deploys first, and a tie is rolled again", () => {
    const table = new Stage({ shipped, red, blue });
    for (const die of [3, 3, 5, 4]) table.roll("deploy", undefined, die);
    expect(table.state.pending).toMatchObject({ topic: "deploy", side: BLUE });
    table.playQuietly();
    expect(table.state.pending).toMatchObject({ topic: "deploy", side: RED });
  });

  it("deploy.zone: each side stands wholly within 6 inches of its own edge", () => {
    expect(
      stage({ shipped, red: { ulf: at("bondi", 18, 5.5) }, blue: { orm: at("bondi", 18, 30.5) } }).state.turn,
    ).toBe(1);
    refuses("deploy.zone", () => stage({ shipped, red: { ulf: at("bondi", 18, 5.6) }, blue }));
    refuses("deploy.zone", () => stage({ shipped, red: { ulf: at("bondi", 18, 5.5, { facing: 45 }) }, blue }));
    refuses("deploy.zone", () => stage({ shipped, red, blue: { orm: at("bondi", 18, 30.4) } }));
  });
});

describe("deploying anywhere", () => {
  it("deploy.zone: every figure of the side is placed once, and no other", () => {
    const table = new Stage({ red: { ...red, bo: at("bondi", 5, 5) }, blue });
    for (const figures of [[0], [0, 0], [0, 2], [0, 1, 2]]) {
      const placements = figures.map((figure, index) => ({ figure, x: 5 + 2 * index, y: 5, facing: 0 }));
      refuses("deploy.zone", () => table.order(RED, "deploy", { type: "deploy", placements }));
    }
  });

  it("deploy.zone: nobody starts in melee, on another base or in water", () => {
    refuses("deploy.zone", () => stage({ red, blue: { orm: at("bondi", 18, 2) } }));
    refuses("move.through", () => stage({ red: { ...red, bo: at("bondi", 18.5, 1) }, blue }));
    refuses("move.terrain", () => stage({ red, blue, terrain: [belt("water", 0, 3)] }));
  });
});

describe("deploying in the-raid", () => {
  const shipped = loadScenario("the-raid");
  const [hoard] = shipped.markers;
  const defender = { orm: at("bondi", hoard.x, hoard.y) };

  it("deploy.zone: the defender goes first, within 4 inches of the buildings", () => {
    const corners = shipped.table.terrain.flatMap((piece) => (piece.kind === "building" ? piece.polygon : []));
    const west = corners.reduce((best, corner) => (corner.x < best.x ? corner : best));
    const deployAt = (inches: number) => {
      const table = new Stage({ shipped, red, blue: { orm: at("bondi", west.x - inches + 0.5, west.y) } });
      expect(table.state.pending).toMatchObject({ topic: "deploy", side: BLUE });
      table.playQuietly();
    };
    deployAt(3.9);
    refuses("deploy.zone", () => deployAt(4.1));
  });

  it("deploy.edge: the attacker then picks an edge, and deploys within 6 inches of it", () => {
    const table = new Stage({ shipped, red, blue: defender });
    table.order(RED, "edge", { type: "pick-edge", edge: "east" });
    refuses("deploy.zone", () => table.playQuietly());
    table.apply({ type: "deploy", placements: [{ figure: table.id("ulf"), x: 30.5, y: 2, facing: 270 }] });
  });

  it("deploy.edge: a defender in the middle of the table leaves it all four", () => {
    const table = new Stage({ shipped, red, blue: defender });
    table.order(RED, "edge", { type: "pick-edge", edge: "north" });
    expect(table.state.edges[RED]).toBe("north");
  });

  it("deploy.edge: it cannot pick an edge that the other side owns", () => {
    const seats = [{ edge: "choice" }, { edge: "north" }];
    const table = new Stage({ red, blue, scenario: { seats } });
    refuses("deploy.edge", () => table.order(RED, "edge", { type: "pick-edge", edge: "north" }));
  });
});

it("deploy.late: half deploy, and the rest come on by their edge in their turn", () => {
  const seats = [{ edge: "south", "rest-arrive": 2 }, { edge: "north" }];
  const table = new Stage({
    red: { a: at("bondi", 10, 3), late: at("bondi", 0, 0) },
    blue: { b: at("bondi", 18, 33) },
    scenario: { seats },
  });
  const placing = (name: string, y: number) => ({
    type: "deploy",
    placements: [{ figure: table.id(name), x: 10, y, facing: 0 }],
  });
  while (table.state.pending.topic !== "deploy") table.playQuietly();
  table.apply(placing("a", 5));
  while (table.state.pending.topic !== "arrive") table.playQuietly();
  expect(table.state.turn).toBe(2);
  refuses("deploy.late", () => table.apply({ type: "deploy", placements: [] }));
  refuses("deploy.zone", () => table.apply(placing("late", 1.6)));
  table.apply(placing("late", 1.5));
  expect(table.figure("late").presence).toBe("table");
});
