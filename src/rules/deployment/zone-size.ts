// Whether each side's zone is large enough for its warband.
import { placed } from "../../geometry/base.ts";
import { enemyOf, SIDES, type Side, withSide } from "../../state/side.ts";
import type { CommonScene } from "../common.ts";
import { openEdges } from "../edges.ts";
import type { Breach, Setup } from "../ruleset.ts";
import type { Placement } from "./placement.ts";

/** The zones that do not hold their warbands, on some edge that the side might take, with the enemy already down. */
export function undersizedZones<Sc extends CommonScene>(
  setup: Setup,
  opening: Sc,
  packed: (scene: Sc, side: Side) => Placement[] | undefined,
): Breach[] {
  const { scenario } = setup;
  const { state } = opening;
  const fits = (side: Side, edges: typeof state.edges): boolean => {
    const figures = [...state.figures];
    for (const { figure: id, ...pose } of packed({ ...opening, state: { ...state, edges } }, enemyOf(side)) ?? []) {
      figures[id] = { ...figures[id], presence: "table", base: placed(figures[id].base, pose, pose.facing) };
    }
    return packed({ ...opening, state: { ...state, edges, figures } }, side) !== undefined;
  };
  const isCramped = (side: Side): boolean =>
    openEdges(scenario, side, state.edges).some((edge) => {
      const own = withSide(state.edges, side, edge);
      return !fits(side, withSide(own, enemyOf(side), openEdges(scenario, enemyOf(side), own)[0]));
    });
  return SIDES.filter(isCramped).map((side) => tooSmall(setup, side));
}

export function tooSmall({ scenario, warbands }: Setup, side: Side): Breach {
  const { name, figures } = warbands[side];
  const zone = `in "${scenario.name}" the zone of the seat "${scenario.seats[side].role}"`;
  const message = `${zone} is too small for the ${figures.length} figures of "${name}"; enlarge it, or use fewer figures`;
  return { rule: "deploy.zone", message };
}
