import { describe, expect, it } from "vitest";
import { type OddsOptions, type OddsReport, reportOdds } from "../../src/commands/odds.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseShorthand } from "../../src/formats/shorthand.ts";
import type { FeudalAction } from "../../src/games/feudal/rules/action.ts";
import { makeBattle } from "../../src/games/feudal/rules/battle.ts";
import { copyModel, copyState } from "../../src/games/feudal/rules/copy.ts";
import { STOCK_DATA, type Stats } from "../../src/games/feudal/rules/data.ts";
import { usefulRaises } from "../../src/games/feudal/rules/dice.ts";
import { openingState } from "../../src/games/feudal/rules/opening.ts";
import { PROCEDURES } from "../../src/games/feudal/rules/procedures.ts";
import type { Model, State } from "../../src/games/feudal/rules/state.ts";
import type { Task } from "../../src/games/feudal/rules/task.ts";
import { makeBase } from "../../src/geometry/base.ts";
import { Sequencer } from "../../src/rules/procedure.ts";
import { gameOver } from "../../src/rules/scoring.ts";
import { agendaOf } from "../../src/rules/state-draft.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { NONE } from "../../src/state/game-state.ts";
import { rollDice, seededRandom } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";
import { saved } from "../formats/typed.ts";
import { at, type Staging, stage } from "../ravenfeast/stage.ts";

const TRIALS = 4000;
const [A, B, BOTH] = [[0], [1], [0, 1]] as const;

type Result = "kills" | "dies" | "win" | "loss";

/** Each chance is within four standard errors of how often the engine came to it. */
function expectAgreement(odds: OddsReport, trial: () => Partial<Record<Result, boolean>>): void {
  const results = Array.from({ length: TRIALS }, trial);
  for (const name of ["kills", "dies", "win", "loss"] as const) {
    const chance = odds[name];
    if (chance === undefined) continue;
    const share = results.filter((result) => result[name]).length / TRIALS;
    expect(Math.abs(share - chance), `${name}: ${share} for ${chance}`).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / TRIALS),
    );
  }
}

const SOUTHERN_HILL = { kind: "hill", rectangle: [0, 0, 36, 18] };
const across = (kind: string, y: number) => ({ kind, line: [10, 26].map((x) => [x, y]) });

describe("Ravenfeast rolled by the engine agrees with odds", () => {
  it.each<[string, string, OddsOptions, Partial<Staging>]>([
    ["hirdman", "bondi", {}, {}],
    ["champion", "berserker", { options: ["song"], circumstances: { higher: A } }, { terrain: [SOUTHERN_HILL] }],
    ["archer", "bondi", { shoot: true, cover: ["hedge"] }, { terrain: [across("hedge", 20)] }],
  ])("%s against %s with %j", (a, b, asked, staging) => {
    const options = { song: asked.options !== undefined, morale: false };
    const table = stage({
      red: { a: at(a, 18, 17.5) },
      blue: { b: at(b, 18, asked.shoot ? 24 : 20) },
      options,
      ...staging,
    });
    if (asked.shoot) table.shoot("a", "b");
    else table.move("b", [[18, 18.5]]);
    table.nextRoll(asked.shoot ? "shoot" : "strike");
    const { game, state: start } = table;
    const random = seededRandom(1);
    expectAgreement(reportOdds([a, b], asked), () => {
      let state = start;
      while (state.pending.kind === "roll" && state.phase === start.phase)
        state = game.roll(state, rollDice(random, state.pending.dice));
      return { dies: state.figures[0].wounds === 0, kills: state.figures[1].wounds === 0 };
    });
  });
});

/** The engine at the start of the fight or shot, with the circumstances made real on a table. It stops after it. */
function staged(typed: readonly [string, string], { circumstances = {}, shoot, cover = [] }: OddsOptions) {
  const has = (side: number, name: keyof typeof circumstances) =>
    circumstances[name]?.some((each) => each === side) ?? false;
  const terrain = [
    ...(has(0, "higher") ? [SOUTHERN_HILL] : []),
    ...(has(1, "blocked") ? [across("wall", 19.6)] : []),
    ...cover.map((kind, index) => across(kind, 20 + index)),
  ];
  const troops = [[typed[0], ...(has(0, "supported") ? ["serf+spear"] : [])], [typed[1]]];
  const warbands = forBoth((side) => ({
    ruleset: "feudal",
    name: "Staged",
    description: "",
    figures: troops[side].map((text) => {
      const { name, troop, stats } = parseShorthand(text, "staged", "feudal", STOCK_DATA);
      return { name, troop, stats: stats as Stats };
    }),
  }));
  const battle = makeBattle({
    scenario: parseScenario(saved({ ruleset: "feudal", terrain })),
    warbands,
    data: STOCK_DATA,
  });
  const ids = forBoth((side) => battle.members[side][0]);
  const opening = openingState(battle);
  const figures = opening.figures.map((model): Model => {
    const { id, side } = model;
    if (model.profile.kind !== "warrior") return model;
    const charge = has(side, "full-charge") ? 2 : Number(has(side, "charge"));
    const mounted = id === ids[side] && (charge > 0 || has(side, "mounted"));
    const y = id === ids[0] ? 17.2 : id === ids[1] ? (shoot ? 24 : 18.8) : 15.6;
    const base = makeBase({ diameter: mounted ? 1.5 : 1 }, { x: 18, y, facing: 0 });
    if (id !== ids[side]) return copyModel({ ...model, presence: "table", base });
    return copyModel({
      ...model,
      presence: "table",
      base,
      charge,
      mount: mounted ? model.mount : NONE,
      foes: shoot ? [] : [ids[1 - side]],
      onset: has(side, "joining") ? "joined" : has(side, "starting") ? "started" : "none",
      power: has(side, "power") ? model.power : 0,
      faith: has(side, "faith") ? model.faith : 0,
    });
  });
  const task: Task = shoot
    ? { kind: "shoot", side: 0, order: [ids[0]], caller: NONE, most: 1 }
    : { kind: "fight", models: ids };
  const agenda = agendaOf<Task>([task, { kind: "over", result: gameOver(null, "staged") }]);
  const sequencer = new Sequencer<typeof battle, State, FeudalAction>(battle, PROCEDURES, {
    state: copyState,
    figure: copyModel,
  });
  return {
    ids,
    engine: sequencer.transitions({ ...opening, turn: 1, phase: shoot ? "shoot" : "fight", figures, agenda }),
  };
}

describe("the feudal game rolled by the engine agrees with odds", () => {
  it.each<[string, string, OddsOptions]>([
    ["serjeant+sword+shield", "man-at-arms+axe", {}],
    ["knight+lance+vicious", "routier+mace+shield+light armour", { circumstances: { "full-charge": A, blocked: B } }],
    [
      "lord+lance+experienced fighter",
      "mounted serjeant+lance+heavy armour",
      { circumstances: { charge: BOTH, faith: B } },
    ],
    ["serf+battle axe", "serf+pike", { circumstances: { higher: A, supported: A, joining: B } }],
    [
      "knight+sword+shield+banner+sword master+furious",
      "escorcheur+dagger+repartee+powerful",
      { circumstances: { starting: A } },
    ],
    [
      "welsh bowman+long bow+expert bowman+deadeye",
      "mounted serjeant+dodge",
      { shoot: true, circumstances: { mounted: B } },
    ],
    [
      "welsh bowman+crossbow",
      "minstrel+shield",
      { shoot: true, cover: ["fence"], circumstances: { power: BOTH, faith: B } },
    ],
  ])("%s against %s with %j", (a, b, asked) => {
    const { ids, engine } = staged([a, b], asked);
    const random = seededRandom(1);

    /** With one shot, a failed roll ends it, so Power is best spent whenever it turns one. */
    function choice(state: State, topic: string, figure: number): FeudalAction {
      const [{ name: weapon } = { name: "" }] = state.figures[ids[0]].profile.missiles;
      if (topic === "shoot") return { type: "shoot", figure, target: ids[1], weapon };
      if (topic === "power")
        return { type: "power", raises: usefulRaises(state.hands[0], state.figures[figure].power)[0] };
      const usual = engine.defaultAction(state);
      return usual.type === "blows"
        ? { ...usual, blows: usual.blows.map((blow) => ({ ...blow, mount: false })) }
        : usual;
    }

    expectAgreement(reportOdds([a, b], { ruleset: "feudal", ...asked }), () => {
      let winners: readonly number[] = [];
      const listen = (event: GameEvent) => {
        if (event.type === "fought") winners = event.winners;
      };
      let state = engine.start(listen);
      for (let next = state.pending; next.kind !== "over"; next = state.pending) {
        if (next.kind === "roll") state = engine.roll(state, rollDice(random, next.dice), listen);
        else state = engine.apply(state, choice(state, next.topic, next.figure), listen);
      }
      const [dies, kills] = ids.map((id) => state.figures[id].presence === "dead");
      return { dies, kills, win: winners.includes(ids[0]), loss: winners.includes(ids[1]) };
    });
  });
});
