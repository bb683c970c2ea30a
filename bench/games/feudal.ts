import { isDeepStrictEqual } from "node:util";
import type { ActionOf, FeudalAction } from "../../src/games/feudal/rules/action.ts";
import type { Topic } from "../../src/games/feudal/rules/kinds.ts";
import { sideHoldingCaptive } from "../../src/games/feudal/rules/prizes.ts";
import type { FeudalGame } from "../../src/games/feudal/rules/ruleset.ts";
import type { State } from "../../src/games/feudal/rules/state.ts";
import type { Decision } from "../../src/state/game-state.ts";
import { enemyOf, type Side } from "../../src/state/side.ts";
import { isOnTable } from "../../src/table/table.ts";
import { type BenchGame, kindsWhere, lootTaken, type Prizes, times } from "./bench-game.ts";

const YES_OR_NO = ["yes", "no"] as const;

const KINDS = {
  edge: ["pick-edge"],
  deploy: ["deploy", "a rider on foot"],
  arrive: ["deploy"],
  hide: ["hide"],
  heroic: ["in Move", "in Shoot", "in Fight", "tune", "none"],
  move: [
    "move",
    "stand up",
    "charge",
    "dismount",
    "mount",
    "engage a fallen model",
    "engage a standing model by choice",
    "leave the table",
    "hold",
    "done",
  ],
  preach: ["bless", "curse"],
  shoot: ["shoot", "dash", "hold", "done"],
  dash: ["move", "hold"],
  fights: ["usual", "another"],
  weapon: ["usual", "another"],
  reroll: ["a die", "none"],
  power: ["spend", "keep"],
  blows: ["at a model", "at a mount"],
  push: ["some", "none"],
  flee: YES_OR_NO,
  "counter-charge": YES_OR_NO,
  faith: YES_OR_NO,
  yield: YES_OR_NO,
  ransom: YES_OR_NO,
  fall: YES_OR_NO,
  escape: YES_OR_NO,
} as const satisfies Record<Topic, readonly string[]>;

type Kind = (typeof KINDS)[Topic][number];

export const feudal: BenchGame<FeudalGame, State, FeudalAction> = {
  kinds: KINDS,
  kindsOf,
  prizesTaken,
  bigWarband: {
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

function prizesTaken({ battle }: FeudalGame, state: State, side: Side): Prizes {
  const loot = lootTaken({ battle, state }, side);
  if (battle.scenario.captiveOf !== enemyOf(side)) return loot;
  const isRescued = sideHoldingCaptive({ battle, state }) === side;
  return { ...loot, "Share of games in which the rescuer ends with the captive": Number(isRescued) };
}

function kindsOf(game: FeudalGame, state: State, action: FeudalAction): Kind[] {
  switch (action.type) {
    case "deploy":
      return action.placements.some(({ onFoot }) => onFoot) ? ["deploy", "a rider on foot"] : ["deploy"];
    case "answer":
      return [action.yes ? "yes" : "no"];
    case "heroic": {
      const isCalled = action.figures.length > 0;
      return kindsWhere<Kind>({
        "in Move": isCalled && state.phase === "move",
        "in Shoot": isCalled && state.phase === "shoot",
        "in Fight": isCalled && state.phase === "fight",
        tune: action.tune !== undefined,
        none: !isCalled && action.tune === undefined,
      });
    }
    case "move":
      return (state.pending as Decision<Topic>).topic === "dash" ? ["move"] : moveKinds(game, state, action);
    case "preach":
      return [action.target === undefined ? "bless" : "curse"];
    case "fights":
    case "weapon":
      return [isDeepStrictEqual(action, game.defaultAction(state)) ? "usual" : "another"];
    case "reroll":
      return [action.die === undefined ? "none" : "a die"];
    case "power":
      return [action.raises.some((points) => points > 0) ? "spend" : "keep"];
    case "blows":
      return kindsWhere<Kind>({
        "at a model": action.blows.some(({ mount }) => !mount),
        "at a mount": action.blows.some(({ mount }) => mount),
      });
    case "push":
      return [action.figures.length > 0 ? "some" : "none"];
    default:
      return [action.type];
  }
}

function moveKinds({ battle }: FeudalGame, { figures }: State, move: ActionOf<"move">): Kind[] {
  const { figure, path, charge, dismount, mount, engage = [] } = move;
  const end = path.at(-1);
  const kinds = kindsWhere<Kind>({
    "stand up": figures[figure].stance === "prone",
    charge: charge !== undefined,
    dismount,
    mount,
    "engage a fallen model": engage.some((id) => figures[id].stance !== "standing"),
    "engage a standing model by choice": engage.some((id) => figures[id].stance === "standing"),
    "leave the table": end && !isOnTable(battle.ground.table, end),
  });
  return kinds.length > 0 ? kinds : ["move"];
}
