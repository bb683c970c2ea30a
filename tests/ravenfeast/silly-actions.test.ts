import { describe, expect, it } from "vitest";
import type { RavenfeastAction } from "../../src/games/ravenfeast/rules/action.ts";
import { at, BLUE, RED, rank, Stage } from "./stage.ts";

const SILLY_LENGTHS = [Number.NaN, Infinity, -Infinity, Number.MAX_VALUE, -Number.MAX_VALUE];

function staged() {
  return new Stage({
    scenario: { markers: [[3, 3]], scoring: [{ for: "loot", role: "red" }] },
    red: {
      ...rank("a b c", "bondi", 9, 10),
      spear: at("bondi", 10, 9),
      ...rank("x y z", "bondi", 20, 5),
      bearer: at("bondi", 3, 3),
      hild: at("valkyrie", 30, 5),
      gro: at("seer", 15, 10),
      egil: at("archer", 17, 10),
      doomed: at("bondi", 25, 20),
    },
    blue: { ...rank("orm bo", "bondi", 9.5, 12), bow: at("archer", 25, 22) },
  });
}

/** Every action that names a figure, naming `id`. */
function naming(table: Stage, id: number): RavenfeastAction[] {
  const stride = { figure: id, path: [{ x: 12, y: 10 }], facing: 0 };
  const [x, y, z] = table.ids("x y z");
  return [
    { type: "deploy", placements: table.game.battle.members[RED].map(() => ({ figure: id, x: 5, y: 5, facing: 0 })) },
    { type: "dissolve", figures: [id] },
    { type: "move", ...stride },
    { type: "join-wall", ...stride },
    { type: "hold", figure: id },
    { type: "form-wall", figures: [x, y, z, id], strides: [] },
    { type: "form-wall", figures: [x, y, z], strides: [stride] },
    { type: "wall-move", figure: id, distance: 1 },
    { type: "wall-about", figure: id },
    { type: "groups", choices: [{ figure: id, chief: x }] },
    { type: "groups", choices: [{ figure: x, chief: id }] },
    { type: "cast", spell: "teleport", target: id, to: { x: 15, y: 12 } },
    { type: "cast", spell: "fireball", target: id },
    { type: "shoot", target: id },
    { type: "spears", figures: [id] },
    { type: "strike", targets: [id] },
    { type: "strike", face: id, targets: table.ids("orm") },
  ];
}

/** Every action that carries a length or an angle, carrying `value`. */
function measuring(table: Stage, value: number): RavenfeastAction[] {
  const strides = ["x", "hild", "bearer", "b"].flatMap((name) => [
    table.stride(name, [[value, 4]]),
    table.stride(name, [[3, value]]),
    table.stride(name, [[value, -value]]),
    table.stride(name, [], value),
  ]);
  const { placements } = table.deployment(RED) as Extract<RavenfeastAction, { type: "deploy" }>;
  return [
    ...["x", "y", "facing"].map(
      (key): RavenfeastAction => ({
        type: "deploy",
        placements: placements.with(0, { ...placements[0], [key]: value }),
      }),
    ),
    ...strides.flatMap((stride): RavenfeastAction[] => [
      { type: "move", ...stride },
      { type: "join-wall", ...stride },
      { type: "form-wall", figures: table.ids("x y z"), strides: [stride] },
    ]),
    { type: "wall-move", figure: table.id("a"), distance: value },
    ...table
      .ids("gro bow")
      .map((target): RavenfeastAction => ({ type: "cast", spell: "teleport", target, to: { x: value, y: 10 } })),
  ];
}

describe("game.check", () => {
  it("refuses unknown and dead figures, and lengths that are no lengths, at every kind of decision", () => {
    const table = staged();
    const topics = new Set<string>();
    const tryAll = (ids: number[]) => {
      const { pending } = table.state;
      if (pending.kind !== "decision") return;
      topics.add(pending.topic);
      const actions = [
        ...ids.flatMap((id) => naming(table, id)),
        ...SILLY_LENGTHS.flatMap((value) => measuring(table, value)),
      ];
      expect(actions.filter((action) => !table.game.check(table.state, action))).toEqual([]);
    };
    const unknown = [-1, 0.5, 999, ...SILLY_LENGTHS];
    for (; table.state.turn === 0; table.playQuietly()) tryAll(unknown);
    table.formWall("a b c spear");
    table.shootDown("bow", "doomed");
    table.nextTurn();
    for (; table.state.turn === 2; table.playQuietly()) {
      tryAll([...unknown, table.id("doomed")]);
      const { pending } = table.state;
      const blueToCharge = pending.kind === "decision" && pending.side === BLUE && !table.figure("orm").moved;
      if (blueToCharge) table.advance("orm bo", 1);
    }
    expect([...topics].sort()).toEqual([
      "cast",
      "deploy",
      "dissolve",
      "groups",
      "move",
      "order",
      "shoot",
      "spears",
      "strike",
    ]);
  });
});
