import { NONE } from "../../../state/game-state.ts";
import type { Duel, Odds } from "../../common/duel.ts";
import { NEVER } from "../../common/fraction.ts";
import type { Arm } from "../rules/profile.ts";
import { missileChain, RIDER_TEST, shotsOf } from "../rules/roll-chains.ts";
import { type Attack, exactly, hitOnModel, hitOnMount, type KillChance, remainingAtStart, SURVIVES } from "./harm.ts";

/** One turn's shooting, with the missile weapon that is likeliest to kill. */
export function shotOdds(attack: Attack, cover: Duel["cover"]): Odds {
  const { profile, power } = attack.striker;
  const { kills, name } = profile.missiles
    .map((arm) => {
      let all = SURVIVES;
      for (let left = shotsOf(arm); left > 0; left--) all = shot(attack, arm, cover, all);
      return { name: arm.name, kills: all(remainingAtStart(attack, power, attack.victim.power)) };
    })
    .reduce((best, next) => (next.kills.compare(best.kills) > 0 ? next : best));
  return { chances: { kills, dies: NEVER }, weapons: [name] };
}

function shot(attack: Attack, arm: Arm, cover: Duel["cover"], rest: KillChance): KillChance {
  const { data, striker, victim } = attack;
  const hit = { source: "shot", strength: arm.strength, arm } as const;
  const onFoot = hitOnModel(attack, hit, rest);
  const riding = victim.mount ? exactly(RIDER_TEST, onFoot, hitOnMount(attack, hit, victim.mount, rest)) : onFoot;
  const onTarget: KillChance = (remaining) => (remaining.mountWounds > 0 ? riding : onFoot)(remaining);
  const line = cover.map((kind) => ({ need: data.inTheWay[kind], model: NONE }));
  const missile = { shooter: striker.profile, arm, target: victim.profile, line, friend: NONE };
  return missileChain(exactly, data, missile, { onTarget, missed: rest, onOther: () => rest });
}
