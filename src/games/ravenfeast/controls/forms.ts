import type { Point } from "../../../geometry/point.ts";
import { figuresOf, idsOf } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { Movable } from "../../common/controls.ts";
import { type Form, formOfSome } from "../../common/form.ts";
import type { ActionOf, RavenfeastAction } from "../rules/action.ts";
import { isInReachOf } from "../rules/groups.ts";
import { facingsOf } from "../rules/melee.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import { spellFault, teleportRange } from "../rules/spells.ts";
import type { Figure, Scene, State } from "../rules/state.ts";
import { spearTargets, wallsOf } from "../rules/wall-forming.ts";

type Namer = (id: number) => string;

function groupsForm(scene: Scene, side: Side, name: Namer): Form<RavenfeastAction> {
  const steady = figuresOf(scene, side).filter(({ fleeing }) => !fleeing);
  const chiefs = steady.map((figure) =>
    idsOf(steady.filter((chief) => chief.profile.morale >= figure.profile.morale && isInReachOf(chief, figure))),
  );
  return {
    rows: steady.map(({ id }, row) => ({
      label: name(id),
      options: [
        "The best group in reach",
        ...chiefs[row].map((chief) => (chief === id ? "Follows nobody" : `Follows ${name(chief)}`)),
      ],
      usual: 0,
    })),
    actionOf: (picks) => ({
      type: "groups",
      choices: steady.flatMap(({ id }, row) =>
        picks[row] === 0 ? [] : { figure: id, chief: chiefs[row][picks[row] - 1] },
      ),
    }),
  };
}

function strikeForm(scene: Scene, figure: Figure, usual: ActionOf<"strike">, name: Namer): Form<RavenfeastAction> {
  const facings = facingsOf(scene, figure);
  const foes = [...new Set([...figure.foes, ...(figure.spearing ? spearTargets(scene, figure) : [])])];
  // With one enemy there is nothing to share out, and it is never worse to face him.
  if (foes.length === 1) return { rows: [], actionOf: () => usual };
  const turning = facings.map((foe) => (foe === undefined ? "As he stands" : `To ${name(foe)}`));
  return {
    rows: [
      { label: "Facing", options: turning, usual: Math.max(facings.indexOf(usual.face), 0) },
      ...usual.targets.map((target, attack) => ({
        label: `Attack ${attack + 1}`,
        options: foes.map(name),
        usual: foes.indexOf(target),
      })),
    ],
    actionOf: ([facing, ...attacks]) => ({
      type: "strike",
      face: facings[facing],
      targets: attacks.map((pick) => foes[pick]),
    }),
  };
}

export function formOf(game: RavenfeastGame, state: State): Form<RavenfeastAction> | undefined {
  const scene = { battle: game.battle, state };
  const { side, topic, figure } = state.pending as Decision;
  const name: Namer = (id) => game.roster[id].name;
  if (topic === "groups") return groupsForm(scene, side, name);
  if (topic === "dissolve") {
    return formOfSome(
      idsOf(wallsOf(scene, side)),
      (id) => `${name(id)}'s wall`,
      ["Keep", "Break up"],
      (figures) => ({ type: "dissolve", figures }),
    );
  }
  if (topic !== "strike" && topic !== "spears") return undefined;
  const usual = game.defaultAction(state);
  if (usual.type === "strike") return strikeForm(scene, state.figures[figure], usual, name);
  const ready = usual.type === "spears" ? usual.figures : [];
  return formOfSome(ready, name, ["Keeps back", "Uses his spear"], (figures) => ({ type: "spears", figures }));
}

/** The figures that the Wizard whose go it is could teleport. */
export function teleportable(scene: Scene): Movable[] {
  const { topic, figure } = scene.state.pending as Decision;
  const wizard = scene.state.figures[figure];
  if (topic !== "cast" || !wizard.profile.spells.includes("teleport")) return [];
  return scene.state.figures
    .filter((other) => other.presence === "table" && !spellFault(scene, wizard, other))
    .map((other) => ({ figure: other.id, allowance: teleportRange(scene, wizard, other) }));
}

export function teleport(target: number, { x, y }: Point): RavenfeastAction {
  return { type: "cast", spell: "teleport", target, to: { x, y } };
}
