// An aftermath that was saved half settled is rolled again when it is opened. The person's saved answers fit only if
// the computer then chooses as it did, so these are its choices before version 4 of the aftermath.

import { isMissile } from "../../rules/armoury.ts";
import type { FeudalData } from "../../rules/data.ts";
import type { Choice } from "../aftermath-draft.ts";

const SKILLS = ["powerful", "sword-master", "experienced-fighter", "furious", "seasoned-warrior", "wealthy"];
const STATS = ["wounds", "attacks", "fighting", "grit", "power"];

function firstOf(wishes: readonly string[], options: readonly string[]): number {
  return wishes.map((wish) => options.indexOf(wish)).find((place) => place >= 0) ?? 0;
}

export function earlierChoice(choice: Exclude<Choice, { kind: "market" }>, { weapons }: FeudalData): number {
  switch (choice.kind) {
    case "healer":
      return Number(!choice.isGrave);
    case "retainer":
      return Number(choice.member.heldBy !== undefined);
    case "skill":
      return firstOf(SKILLS, choice.skills);
    case "stat": {
      const shoots = choice.member.stats.gear.some(
        (item) => Object.hasOwn(weapons, item) && isMissile(weapons[item]) && (weapons[item].range ?? 0) > 12,
      );
      return firstOf(shoots ? ["shooting", ...STATS] : STATS, choice.stats);
    }
    default:
      return 0;
  }
}
