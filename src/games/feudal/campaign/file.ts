import { z } from "zod";
import { makeRuleData, readRuleData } from "../../../formats/rule-data.ts";
import { makeScenario, readScenario } from "../../../formats/scenario.ts";
import { readWhole } from "../../../parsing/part.ts";
import { breachText, InputError, quoted } from "../../../parsing/problem.ts";
import { both, count, dice, side } from "../../../parsing/record-values.ts";
import { decode, type Source } from "../../../parsing/source.ts";
import { treeOf } from "../../../parsing/tree.ts";
import { NAME } from "../../../parsing/values.ts";
import { EQUIPMENT } from "../rules/armoury.ts";
import type { FeudalData } from "../rules/data.ts";
import { muster } from "../rules/muster.ts";
import { RANKS } from "../rules/troops.ts";
import { AFTERMATH_VERSION } from "./aftermath-draft.ts";
import { battleOf, isNextGame } from "./battle.ts";
import { type Campaign, FATES, LEVELS, MOST_COMPANIES, MOST_INFAMY, MOST_ROUNDS, STEPS } from "./campaign.ts";
import { LASTING } from "./injuries.ts";
import { rosterOf } from "./members.ts";
import { checkReport, settled } from "./progress.ts";

const FORMAT = "holmgang-campaign";
/** Version 1 is the same without `end`, `battle`, `departed` and `pending.rulesVersion`. */
const VERSION = 2;
export const MAX_CAMPAIGN_BYTES = 64 * 2 ** 20;

const small = count.max(1000);
const ids = z.array(z.string().max(100)).max(1000);
const [roll, rating, points] = [z.int().min(1).max(6), z.int().min(1).max(12), count.max(12)];
const veteran = z
  .strictObject({
    move: z.number().min(1).max(48),
    shooting: roll,
    fighting: roll,
    strength: rating,
    grit: rating,
    attacks: rating,
    wounds: rating,
    pluck: points,
    power: points,
    faith: points,
  })
  .partial()
  .extend({ rank: z.enum(RANKS) });
const member = z.strictObject({
  name: NAME,
  stats: z.strictObject({
    list: z.string(),
    troop: z.string(),
    gear: ids,
    skills: ids,
    veteran: veteran.optional(),
  }),
  experience: count,
  advances: small,
  injuries: z.array(z.enum(LASTING)),
  away: small,
  heldBy: z.strictObject({ company: small, ransom: small }).optional(),
});
const company = z.strictObject({
  name: NAME,
  list: z.string(),
  player: z.enum(["person", "computer"]),
  treasury: count,
  stores: ids,
  members: z.array(member).min(1).max(150),
  departed: z.array(NAME).optional(),
});
const entry = z.strictObject({
  company: small,
  step: z.enum(STEPS),
  text: z.string(),
  dice: dice.optional(),
  pounds: z.int().optional(),
});
const report = z.strictObject({
  winner: side.nullable(),
  sides: both(
    z.strictObject({
      lootDice: small,
      bannerLeft: z.boolean(),
      models: z.array(z.strictObject({ fate: z.enum(FATES), kills: small })),
    }),
  ),
});
const deal = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("hire"), troop: z.string(), gear: ids }),
  z.strictObject({ type: z.literal("arm"), name: z.string(), item: z.string() }),
  z.strictObject({ type: z.literal("disarm"), name: z.string(), item: z.string() }),
  z.strictObject({ type: z.literal("dismiss"), name: z.string() }),
]);
const schema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  name: NAME,
  seed: count,
  level: z.enum(LEVELS),
  end: z
    .strictObject({ rounds: z.int().min(1).max(MOST_ROUNDS), infamy: z.int().min(1).max(MOST_INFAMY) })
    .partial()
    .optional(),
  companies: z.array(company).min(2).max(MOST_COMPANIES),
  pending: z
    .strictObject({
      report,
      answers: z.array(z.union([count, deal])),
      rulesVersion: z.int().min(1).max(AFTERMATH_VERSION).optional(),
    })
    .optional(),
  history: z.array(
    z.strictObject({ scenario: z.string(), companies: both(small), winner: side.nullable(), entries: z.array(entry) }),
  ),
  scenarios: z.array(z.unknown()).min(1),
  rules: z.unknown(),
  battle: z.string().optional(),
});

/** The text of a campaign's file. It has the scenarios and all the rule data in it, so it needs no other file. */
export function makeCampaign(campaign: Campaign): string {
  const { name, seed, level, end, companies, pending, history, scenarios, data, battle } = campaign;
  const file = {
    format: FORMAT,
    version: VERSION,
    name,
    seed,
    level,
    end,
    companies,
    pending,
    history,
    scenarios: scenarios.map(makeScenario),
    rules: makeRuleData("feudal", data),
    battle,
  };
  // The schema puts the keys in its own order, so that equal campaigns are equal texts.
  return `${JSON.stringify(schema.safeParse(file).data ?? file, null, 1)}\n`;
}

/** Throws `InputError` unless the file is a campaign that can be played on. */
export function parseCampaign(source: Source): Campaign {
  const file = source.name;
  const damage = (message: string): InputError =>
    new InputError([
      { file, message: `the campaign is damaged: ${message}`, fix: "correct that, or use an earlier copy" },
    ]);
  const { data: read, error } = schema.safeParse(jsonIn(source));
  if (!read) throw damage(`at ${quoted(error.issues[0].path.join("."))}, ${error.issues[0].message}`);
  const { format: _format, version: _version, rules: document, ...rest } = read;
  const rules = readWhole(treeOf(document, file), file, (root) => readRuleData(root, file));
  const scenarios = rest.scenarios.map((each) =>
    readWhole(treeOf(each, file), file, (root) => readScenario(root, file, rules)),
  );
  if ([rules, ...scenarios].some(({ ruleset }) => ruleset !== "feudal"))
    throw damage("its rules and scenarios must be feudal");
  const campaign: Campaign = { ...rest, scenarios, data: rules.data as FeudalData };
  const fault = faultIn(campaign);
  if (fault !== undefined) throw damage(fault);
  const battle = battleOf(campaign);
  if (battle && !isNextGame(campaign, battle)) throw damage('its "battle" is not its next game');
  try {
    if (campaign.pending) checkReport(campaign, campaign.pending.report);
    return settled(campaign);
  } catch (cause) {
    throw cause instanceof InputError
      ? damage(`in the game that is being settled, ${cause.problems[0].message}`)
      : cause;
  }
}

function jsonIn(source: Source): unknown {
  const refusal = (message: string, fix: string): InputError => new InputError([{ file: source.name, message, fix }]);
  const text = decode(source, MAX_CAMPAIGN_BYTES);
  const notOne = refusal("this is not a campaign", 'start one with "holmgang campaign start", or on the board');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw text.includes(`"${FORMAT}"`)
      ? refusal("the campaign is cut short, or is no longer valid JSON", "use an earlier copy")
      : notOne;
  }
  const version = z.object({ format: z.literal(FORMAT), version: z.number() }).safeParse(json).data?.version;
  if (version === undefined) throw notOne;
  if (version > VERSION)
    throw refusal(`the campaign is version ${version}, and this Holmgang reads version ${VERSION}`, "update Holmgang");
  return json;
}

function faultIn({ companies, history, data }: Campaign): string | undefined {
  const named = [
    ...companies.flatMap(({ members }) => members.flatMap(({ heldBy }) => heldBy?.company ?? [])),
    ...history.flatMap((game) => [...game.companies, ...game.entries.map(({ company }) => company)]),
  ];
  if (named.some((index) => index >= companies.length)) return "it names a warband that it does not have";
  const gear: readonly string[] = [...Object.keys(data.weapons), ...EQUIPMENT];
  for (const company of companies) {
    const { name, list, members, stores } = company;
    const [breach] = muster.breaches(rosterOf(company), data);
    if (breach) return `in ${name}, ${breachText(breach)}`;
    if (members[0].stats.list !== list) return `the models of ${name} are not of its list`;
    if (new Set(members.map((each) => each.name)).size < members.length) return `two models of ${name} share a name`;
    if (stores.some((item) => !gear.includes(item))) return `the stores of ${name} hold unknown gear`;
  }
  return undefined;
}
