import { NONE } from "../../../state/game-state.ts";
import type { Duel, Odds } from "../../common/duel.ts";
import { NEVER } from "../../common/fraction.ts";
import type { Arm } from "../rules/profile.ts";
import { missileChain, RIDER_TEST, shotsOf } from "../rules/roll-chains.ts";
import { type Assault, exactly, hitOnModel, hitOnMount, plightOf, type Rest, SURVIVES } from "./harm.ts";

/** One turn's shooting, with the missile weapon that is likeliest to kill. */
export function shotOdds(assault: Assault, cover: Duel["cover"]): Odds {
  const { profile, power } = assault.striker;
  const { kills, name } = profile.missiles
    .map((arm) => {
      let all = SURVIVES;
      for (let left = shotsOf(arm); left > 0; left--) all = shot(assault, arm, cover, all);
      return { name: arm.name, kills: all(plightOf(assault, power, assault.victim.power)) };
    })
    .reduce((best, next) => (next.kills.compare(best.kills) > 0 ? next : best));
  return { chances: { kills, dies: NEVER }, weapons: [name] };
}

function shot(assault: Assault, arm: Arm, cover: Duel["cover"], rest: Rest): Rest {
  const { data, striker, victim } = assault;
  const hit = { source: "shot", strength: arm.strength, arm } as const;
  const onFoot = hitOnModel(assault, hit, rest);
  const riding = victim.mount ? exactly(RIDER_TEST, onFoot, hitOnMount(assault, hit, victim.mount, rest)) : onFoot;
  const onTarget: Rest = (plight) => (plight.mountWounds > 0 ? riding : onFoot)(plight);
  const line = cover.map((kind) => ({ need: data.inTheWay[kind], model: NONE }));
  const missile = { shooter: striker.profile, arm, target: victim.profile, line, friend: NONE };
  return missileChain(exactly, data, missile, { onTarget, missed: rest, onOther: () => rest });
}
