import { idsOf } from "../../../rules/figures.ts";
import { COLOURS } from "../../../state/side.ts";
import { type Form, formOfSome } from "../../common/form.ts";
import type { ActionOf, Blow, FeudalAction } from "../rules/action.ts";
import { heroesAble } from "../rules/heroics.ts";
import { isMounted } from "../rules/models.ts";
import { pushable } from "../rules/retreat.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { State } from "../rules/state.ts";
import type { TaskOf } from "../rules/task.ts";

type Namer = (id: number) => string;

/** Each loser, and his mount if he is riding. */
export function aimsAt({ figures }: State, losers: readonly number[]): Omit<Blow, "by">[] {
  return losers.flatMap((target) =>
    (isMounted(figures[target]) ? [false, true] : [false]).map((mount) => ({ target, mount })),
  );
}

function blowsForm(
  state: State,
  { winners, losers }: TaskOf<"blows">,
  { blows }: ActionOf<"blows">,
  name: Namer,
): Form<FeudalAction> {
  const ways = winners.flatMap((by) => aimsAt(state, losers).map((aim) => ({ by, ...aim })));
  const options = ways.map(({ by, target, mount }) => `${name(by)} on ${name(target)}${mount ? "'s mount" : ""}`);
  return {
    rows: blows.map((blow, hit) => ({
      label: `Hit ${hit + 1}`,
      options,
      usual: ways.findIndex(
        ({ by, target, mount }) => by === blow.by && target === blow.target && mount === blow.mount,
      ),
    })),
    actionOf: (picks) => ({ type: "blows", blows: picks.map((pick) => ways[pick]) }),
  };
}

function fightsForm({ fights }: ActionOf<"fights">, name: Namer): Form<FeudalAction> {
  const models = fights.flat();
  const options = Array.from({ length: Math.floor(models.length / 2) }, (_, fight) => `Fight ${fight + 1}`);
  return {
    rows: models.map((id) => ({ label: name(id), options, usual: fights.findIndex((fight) => fight.includes(id)) })),
    actionOf: (picks) => ({
      type: "fights",
      fights: options
        .map((_, fight) => models.filter((_id, row) => picks[row] === fight))
        .filter((fight) => fight.length > 0),
    }),
  };
}

export function formOf(game: FeudalGame, state: State): Form<FeudalAction> | undefined {
  const scene = { battle: game.battle, state };
  const task = state.agenda?.task;
  const name: Namer = (id) => `${COLOURS[game.roster[id].side]} ${game.roster[id].name}`;
  switch (task?.kind) {
    case "blows":
      return blowsForm(state, task, game.defaultAction(state) as ActionOf<"blows">, name);
    case "split":
      return fightsForm(game.defaultAction(state) as ActionOf<"fights">, name);
    case "push":
      return formOfSome(idsOf(pushable(scene, task)), name, ["Stays", "Is pushed"], (figures) => ({
        type: "push",
        figures,
      }));
    case "heroic":
      return formOfSome(heroesAble(scene, task.side, task.copyOnly), name, ["Keeps his Power", "Calls"], (figures) => ({
        type: "heroic",
        figures,
      }));
    default:
      return undefined;
  }
}
