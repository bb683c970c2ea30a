import { z } from "zod";
import { hashOf } from "../../files/fingerprint.ts";
import { VERSION } from "../../files/package-files.ts";
import { makeRuleData } from "../../formats/rule-data.ts";
import { makeScenario } from "../../formats/scenario.ts";
import { makeWarband } from "../../formats/warband.ts";
import { isRuleset, rulesetOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Plan } from "../../play/schedule.ts";
import { participantsOf } from "../../results/participants.ts";
import { type RulesInPlay, rulesWritten } from "../../results/rules-in-play.ts";
import { EDGES } from "../../table/table.ts";
import { buildId } from "../build-id.ts";

export const LOG_FORMAT = "holmgang-results";
const FORMAT_VERSION = 1;

const envelope = z.object({ format: z.literal(LOG_FORMAT), version: z.number() });
const index = z.int().min(0);
const deployment = z.object({
  seat: z.literal([0, 1]),
  edge: z.enum(EDGES),
  posts: z.array(
    z.object({
      figure: index,
      x: z.number(),
      y: z.number(),
      facing: z.number().optional(),
      onFoot: z.boolean().optional(),
    }),
  ),
});
const entrant = z.object({
  name: z.string(),
  warband: z.string(),
  agent: z.string(),
  repeatable: z.boolean(),
  bot: z
    .object({
      digest: z.string(),
      options: z.record(z.string(), z.string()),
      seconds: z.number(),
      megabytes: z.number(),
    })
    .optional(),
  model: z.string().optional(),
  deployment: deployment.optional(),
  figures: z.array(z.object({ troop: z.string(), cost: z.number() })),
  file: z.unknown(),
});
const headerSchema = z
  .object({
    holmgang: z.string(),
    engine: z.string().optional(),
    ruleset: z.string(),
    rulesVersion: z.number(),
    seed: z.number(),
    seat: z.number().optional(),
    luck: z.literal(true).optional(),
    scenarios: z.array(z.object({ name: z.string(), firstSeat: z.string(), file: z.unknown() })),
    entrants: z.array(entrant),
    fixtures: z.array(z.object({ scenario: index, entrants: z.tuple([index, index]) })).min(1),
    rules: z.unknown(),
    rulesFile: z.string().optional(),
  })
  .refine(({ fixtures, scenarios, entrants }) =>
    fixtures.every((each) => each.scenario < scenarios.length && Math.max(...each.entrants) < entrants.length),
  );

/**
 * A result log's first line: the whole plan but its length. Each `file`, and `rules`, is as a user would write it, and
 * is read only to play a game again. The rest is enough to rate the games under any later rules.
 */
export type Header = z.infer<typeof headerSchema>;

export function makeHeader(plan: Plan): string {
  const { seed, seat, fixtures, data, rulesFile } = plan;
  const { id, version } = rulesetOf(plan.scenarios[0].ruleset);
  const participants = participantsOf(plan);
  return JSON.stringify({
    ...{ format: LOG_FORMAT, version: FORMAT_VERSION, holmgang: VERSION, ruleset: id, rulesVersion: version },
    engine: buildId(),
    seed,
    seat,
    luck: plan.luck || undefined,
    scenarios: plan.scenarios.map((scenario, each) => ({
      ...participants.scenarios[each],
      file: makeScenario(scenario),
    })),
    entrants: plan.entrants.map(({ warband, agent: { repeatable, module, model, deployment } }, each) => ({
      ...participants.entrants[each],
      repeatable,
      bot: module && {
        digest: module.digest,
        options: module.options,
        seconds: module.seconds,
        megabytes: module.megabytes,
      },
      model: model?.digest,
      deployment,
      file: makeWarband(warband, data),
    })),
    fixtures,
    rules: makeRuleData(id, data),
    rulesFile,
  });
}

export function headerOf(plan: Plan): Header {
  return headerSchema.parse(JSON.parse(makeHeader(plan)));
}

/** What tells a log's run from any other. */
export function runOf({ rulesFile: _, ...header }: Header): string {
  return hashOf(JSON.stringify(header));
}

const switches = z.object({ options: z.record(z.string(), z.boolean()) }).catch({ options: {} });

export function rulesOf({ ruleset, rules, rulesFile, scenarios }: Header): RulesInPlay | undefined {
  if (!isRuleset(ruleset)) return undefined;
  const switched = scenarios.map(({ name, file }) => ({ name, ...switches.parse(file) }));
  return rulesWritten(ruleset, rules ?? {}, switched, rulesFile);
}

/** `otherwise` is what to do about a file that is no log of ours. */
export function parseHeader(value: unknown, file: string, otherwise: string): Header {
  const refusal = (message: string, fix: string): InputError => new InputError([{ file, line: 1, message, fix }]);
  const version = envelope.safeParse(value).data?.version;
  if (version === undefined) throw refusal("this is not the start of a result log", otherwise);
  if (version !== FORMAT_VERSION) {
    throw refusal(`this log is of version ${version}, not ${FORMAT_VERSION}`, "use the Holmgang that wrote it");
  }
  const header = headerSchema.safeParse(value).data;
  if (header === undefined) throw refusal("the log's header is damaged", `restore it, or ${otherwise}`);
  return header;
}
