import type { DeployableFigure, DeploymentArea } from "../../../agents/deployment-area.ts";
import { deployCount } from "../../../rules/deployment/reserves.ts";
import { zoneOf } from "../../../rules/places.ts";
import type { Side } from "../../../state/side.ts";
import { roomIn } from "../rules/formations.ts";
import { footBase, isMarksman, isMounted, modelsOf } from "../rules/models.ts";
import type { Scene } from "../rules/state.ts";

export function deploymentAreaOf(scene: Scene, side: Side): DeploymentArea {
  const { members, mobility } = scene.battle;
  const deployables = modelsOf(scene, members[side]).map((model): DeployableFigure => {
    const { id, base, mount, profile } = model;
    const walking = { base: footBase(base), walker: mobility[id].walker };
    const kit = { id, shield: profile.shield, spear: profile.arms.some(({ effects }) => effects.supports) };
    if (isMounted(model)) return { ...kit, arm: "horse", base, walker: mobility[mount].walker, afoot: walking };
    return { ...kit, ...walking, arm: isMarksman(model) ? "missile" : "foot" };
  });
  const [zone, count] = [zoneOf(scene, side), deployCount(scene, side)];
  return { scene, side, zone, deployables, count, hasFacing: false, canPlace: roomIn(scene) };
}
