import type { Duel, Odds } from "../../common/duel.ts";
import { NEVER } from "../../common/fraction.ts";
import { shotNeed } from "../rules/chances.ts";
import type { Arm } from "../rules/profile.ts";
import { type Assault, hitOnModel, hitOnMount, plightOf, type Rest, SURVIVES, test } from "./harm.ts";

const STRIKES_RIDER = 4;

/** One turn's shooting, with the missile weapon that is likeliest to kill. */
export function shotOdds(assault: Assault, cover: Duel["cover"]): Odds {
  const { profile, power } = assault.striker;
  const { kills, name } = profile.missiles
    .map((arm) => {
      const last = shot(assault, arm, cover, SURVIVES);
      const twice = profile.skills.includes("expert-bowman") && arm.rules.includes("bow");
      const all = twice ? shot(assault, arm, cover, last) : last;
      return { name: arm.name, kills: all(plightOf(assault, power, assault.victim.power)) };
    })
    .reduce((best, next) => (next.kills.compare(best.kills) > 0 ? next : best));
  return { chances: { kills, dies: NEVER }, weapons: [name] };
}

function shot(assault: Assault, { strength, rules }: Arm, cover: Duel["cover"], rest: Rest): Rest {
  const { data, striker, victim } = assault;
  const hit = { strength, manner: "shot", concussion: rules.includes("concussion") } as const;
  const onFoot = hitOnModel(assault, hit, rest);
  const riding = test({ need: STRIKES_RIDER }, onFoot, hitOnMount(assault, hit, rest));
  const strikesHome: Rest = (plight) => (plight.mountWounds > 0 ? riding : onFoot)(plight);
  const inTheWay = [...cover, ...(victim.profile.shield ? (["shield"] as const) : [])];
  const flies = inTheWay.reduceRight(
    (pass, thing) => test({ by: "strikerPower", need: data.inTheWay[thing] }, pass, rest),
    strikesHome,
  );
  const again = striker.profile.skills.includes("seasoned-crossbowman") && rules.includes("crossbow");
  return test({ by: "strikerPower", need: shotNeed(striker.profile), again }, flies, rest);
}
