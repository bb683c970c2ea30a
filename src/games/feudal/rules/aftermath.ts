import { NONE } from "../../../state/game-state.ts";
import { forBoth, type Side } from "../../../state/side.ts";
import { sumOf } from "./dice.ts";
import { isPrisoner, modelsOf } from "./models.ts";
import type { Aftermath } from "./outcome.ts";
import { sideHoldingCaptive } from "./prizes.ts";
import type { Spoil } from "./scenario.ts";
import type { Scene } from "./state.ts";

function diceFor(scene: Scene, side: Side, winner: Side | null, spoil: Spoil): number {
  const gone = scene.state.markers.filter(({ status }) => status === "gone");
  switch (spoil.for) {
    case "winning":
      return side === winner ? spoil.dice : 0;
    case "captive":
      return side === sideHoldingCaptive(scene) ? spoil.dice : 0;
    case "markers":
      return side === spoil.side ? sumOf(gone.map(({ value }) => value)) : 0;
    case "markers-kept":
      return side === spoil.side && scene.state.markers.length - gone.length >= spoil.atLeast ? spoil.dice : 0;
  }
}

export function aftermathOf(scene: Scene, winner: Side | null): Aftermath {
  const { battle, state } = scene;
  const warbands = forBoth((side) => modelsOf(scene, battle.members[side]));
  const dead = state.figures.filter(({ presence, profile }) => presence === "dead" && profile.kind !== "mount");
  return {
    lootDice: forBoth((side) => {
      const ownDice = sumOf(warbands[side].map(({ profile }) => profile.effects.lootDice));
      return ownDice + sumOf((battle.scenario.spoils ?? []).map((spoil) => diceFor(scene, side, winner, spoil)));
    }),
    casualties: dead.map(({ id, felledBy }) => ({ figure: id, by: felledBy === NONE ? null : felledBy })),
    prisoners: state.figures
      .filter((model) => isPrisoner(model) && model.presence !== "dead")
      .map(({ id, presence }) => ({ figure: id, delivered: presence === "taken" })),
    bannerLeft: forBoth((side) => state.banners[side]?.bearer === NONE),
    healer: forBoth((side) => warbands[side].some(({ profile }) => profile.troop === "healer")),
  };
}
