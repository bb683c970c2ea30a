import { pick, type Random } from "../../state/random.ts";
import { type Recruiter, toggled, type UnnamedRecruit } from "../common/recruiter.ts";
import { RANGES, type RavenfeastData, SPELLS, type Stats, traitIds } from "./rules/data.ts";
import { atCost, muster } from "./rules/muster.ts";

const NUMBERS = ["move", "shooting", "melee", "attacks", "armour", "wounds"] as const;

function withOneStatChanged(stats: Stats, known: readonly string[], random: Random): Stats {
  const choice = random.below(NUMBERS.length + 4);
  const stat = NUMBERS.at(choice);
  if (stat) return { ...stats, [stat]: stats[stat] + pick(random, stat === "move" ? [-2, 2, 6] : [-1, 1]) };
  if (choice === NUMBERS.length && stats.shooting > 0) return { ...stats, range: pick(random, RANGES) };
  // A warband has one Leader whatever happens, so that trait stays where it is.
  const trait = pick(
    random,
    known.filter((each) => each !== "leader"),
  );
  const traits = known.filter((each) => toggled(stats.traits, trait).includes(each));
  return { ...stats, traits, spells: traits.includes("wizard") ? SPELLS : [] };
}

function isBare({ troop, stats }: UnnamedRecruit<Stats>, { troops }: RavenfeastData): boolean {
  const stock = troop === undefined ? undefined : troops[troop];
  const keys = [...NUMBERS, "range", "base", "traits", "spells"] as const;
  return keys.every((key) => JSON.stringify(stock?.[key]) === JSON.stringify(stats[key]));
}

export const ravenfeastRecruiter: Recruiter<Stats, RavenfeastData> = {
  stock: (_list, { troops }) => Object.entries(troops).map(([troop, stats]) => ({ troop, stats })),
  inList: (figure) => figure,
  mutated: (figure, data, random, free) =>
    free ? { ...figure, stats: withOneStatChanged(figure.stats, traitIds(data), random) } : figure,
  stripped: (figure) => figure,
  footprint: ({ stats: { base } }) => base.width * base.depth,
  leads: ({ stats }) => stats.traits.includes("leader"),
  satisfies: ({ troop, stats }, asked) =>
    troop === asked.troop && asked.stats.traits.every((trait) => stats.traits.includes(trait)),
  isBare,
  itemisedCost(figure, data) {
    const item =
      figure.troop === undefined ? "own profiles" : `${isBare(figure, data) ? "" : "changed "}${figure.troop}`;
    return [[item.replaceAll("-", " "), muster.cost(figure.stats, data)]];
  },
  repriced(data, factorOf) {
    const troops = Object.entries(data.troops).map(([troop, stats]) => {
      const was = muster.cost(stats, data);
      const cost = Math.max(Math.round(was * factorOf(troop.replaceAll("-", " "))), 1);
      return [troop, cost === was ? stats : atCost(stats, cost, data)];
    });
    return { ...data, troops: Object.fromEntries(troops) };
  },
  pricesIn: (data) =>
    Object.entries(data.troops).map(([troop, stats]) => [troop.replaceAll("-", " "), muster.cost(stats, data)]),
};
