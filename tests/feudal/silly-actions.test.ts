import { describe, expect, it } from "vitest";
import type { FeudalAction } from "../../src/games/feudal/rules/action.ts";
import { at, HALL, MAN, RED, Stage } from "./stage.ts";

const SILLY_IDS = [-1, 0.5, 999, Number.NaN, Infinity];
const SILLY_LENGTHS = [Number.NaN, Infinity, -Infinity, Number.MAX_VALUE, -1e9, 1e9];

/** Every kind of action, with `id` wherever one names a model, die or building. */
function naming(id: number, actor: number): FeudalAction[] {
  const path = [{ x: 10, y: 11 }];
  return [
    { type: "deploy", placements: new Array(7).fill({ figure: id, x: 5, y: 5 }) },
    { type: "hide", building: id },
    { type: "heroic", figures: [id] },
    { type: "heroic", figures: [], tune: id },
    { type: "move", figure: id, path, mount: true, dismount: true },
    { type: "move", figure: id, path: [], mount: true },
    { type: "move", figure: actor, path, charge: id },
    { type: "move", figure: actor, path: [], engage: [id] },
    { type: "hold", figure: id },
    { type: "preach", target: id },
    { type: "shoot", figure: id, target: actor, weapon: "bow" },
    { type: "shoot", figure: actor, target: id, weapon: "bow" },
    { type: "dash", figure: id },
    { type: "fights", fights: [[id, actor], [id, id], []] },
    { type: "weapon", weapon: "constructor" },
    { type: "reroll", die: id },
    { type: "power", raises: [id, 0, 0] },
    { type: "blows", blows: [{ by: id, target: actor, mount: true }] },
    { type: "blows", blows: [{ by: actor, target: id, mount: true }] },
    { type: "push", figures: [id] },
  ];
}

function measuring(inches: number, figure: number): FeudalAction[] {
  const far = { x: 10, y: inches };
  return [
    { type: "move", figure, path: [far] },
    { type: "move", figure, path: [far, { x: 10, y: 11 }], charge: 7 },
    { type: "deploy", placements: [0, 1, 2, 3, 4, 5, 6].map((id) => ({ figure: id, x: 3 + 3 * id, y: inches })) },
  ];
}

/** A game, and every state in which it waited for a decision during a busy first turn. */
function busyTurn() {
  const table = new Stage({
    terrain: [{ ...HALL, rectangle: [6, 22, 8, 6], doors: [[10, 22]] }],
    scenario: { "captive-of": "red", monks: { role: "blue", at: [[3, 20]] } },
    red: {
      a: at("knight lance sword banner", 10, 10),
      c: at(MAN, 20, 10),
      bow: at("bowman bow fast", 25, 10),
      envoy: at("bishops-envoy mule", 28, 10),
      minstrel: at("minstrel", 3, 3),
    },
    blue: { b: at("knight", 10, 14), d: at(MAN, 20, 14) },
  });
  const states = new Set<Stage["state"]>();
  const apply = table.apply.bind(table);
  table.apply = (action) => {
    states.add(table.state);
    apply(action);
  };
  table.reach("move");
  table.engage("a", "b");
  table.engage("c", "d");
  table.order(RED, "shoot", { type: "dash", figure: table.id("bow") });
  table.roll("attack", "a", 6, 3, 1);
  table.finishTurn();
  return { game: table.game, states: [...states] };
}

describe("silly actions", () => {
  const { game, states } = busyTurn();
  const actorIn = ({ pending }: Stage["state"]) => (pending.kind === "decision" ? Math.max(pending.figure, 0) : 0);

  it("are tried on every kind of decision that takes a number", () => {
    const topics = states.map(({ pending }) => pending.kind === "decision" && pending.topic);
    const wanted = "deploy hide heroic move preach shoot dash fights weapon reroll power blows push".split(" ");
    expect(topics).toEqual(expect.arrayContaining(wanted));
  });

  it("are refused when they name nothing, or go nowhere on the table", () => {
    const allowed = states.flatMap((state) =>
      [
        ...SILLY_IDS.flatMap((id) => naming(id, actorIn(state))),
        ...SILLY_LENGTHS.flatMap((inches) => measuring(inches, actorIn(state))),
      ].filter((action) => !game.check(state, action)),
    );
    expect(allowed).toEqual([]);
  });

  it("are refused or played, whichever model, mount, monk or captive they name", () => {
    for (const state of states) {
      const legal = game.roster
        .flatMap((_, id) => naming(id, actorIn(state)))
        .filter((action) => !game.check(state, action));
      for (const action of legal) expect(() => game.apply(state, action)).not.toThrow();
    }
  });
});
