import { expect } from "vitest";
import { aftermath } from "../../src/games/feudal/campaign/aftermath.ts";
import { AftermathDraft, type Question } from "../../src/games/feudal/campaign/aftermath-draft.ts";
import type { Answer, Company, Member, Report, Step } from "../../src/games/feudal/campaign/campaign.ts";
import { fieldedOf, recruit } from "../../src/games/feudal/campaign/members.ts";
import { lineOf, STOCK_DATA, type Veteran } from "../../src/games/feudal/rules/data.ts";
import { at } from "./stage.ts";

type Changes = Partial<Member> & { veteran?: Veteran; fate?: "out" | "prisoner"; kills?: number };

/** A model written as its troop, gear and skills, with its past and its fate in the game. */
export type Model = string | [string, Changes];

interface Staging {
  red?: Record<string, Model>;
  treasury?: number;
  stores?: string[];
  winner?: 0 | 1;
  lootDice?: number;
  bannerLeft?: boolean;
  rulesVersion?: number;
  /** The dice of each step, which must all be used. Others come up 4. */
  dice?: Partial<Record<Step, number[]>>;
  /** An option's words, or a deal, for each question in turn. After those it takes the first option. */
  answers?: (string | Answer)[];
}

export function companyOf(name: string, models: Record<string, Model>, treasury = 0, stores: string[] = []): Company {
  const members = Object.entries(models).map(([called, model]) => {
    const [words, { veteran, fate: _fate, kills: _kills, ...past }] =
      typeof model === "string" ? [model, {} as Changes] : model;
    const { troop, gear, skills } = at(words, 0, 0);
    return { ...recruit(called, { list: "french", troop, gear, skills, ...(veteran && { veteran }) }), ...past };
  });
  return { name, list: "french", player: "person", treasury, stores, members };
}

/** Settles a game between Red, whose leader is `lord` unless it names its own, and a lone Blue lord. */
export function settle({
  red = {},
  treasury,
  stores,
  winner,
  lootDice = 0,
  bannerLeft = false,
  rulesVersion,
  dice = {},
  answers = [],
}: Staging) {
  const models = { lord: "lord", ...red };
  const companies = [companyOf("Red", models, treasury, stores), companyOf("Blue", { foe: "lord" })];
  const loaded = structuredClone(dice);
  const draft: AftermathDraft = new AftermathDraft(
    STOCK_DATA,
    companies,
    { below: () => (loaded[draft.step]?.shift() ?? 4) - 1 },
    rulesVersion,
  );
  const fates = fieldedOf(companies[0], STOCK_DATA).map(({ name }) => {
    const model = (models as Record<string, Model>)[name];
    const { fate = "unhurt" as const, kills = 0 } = typeof model === "string" ? {} : model[1];
    return { fate, kills };
  });
  const blue = { lootDice: 0, bannerLeft: false, models: [{ fate: "unhurt", kills: 0 }] } as const;
  const report: Report = { winner: winner ?? null, sides: [{ lootDice, bannerLeft, models: fates }, blue] };
  const procedure = aftermath(draft, [0, 1], report);
  const asked: Question[] = [];
  const left = [...answers];
  for (let step = procedure.next(); !step.done; ) {
    const question = step.value;
    const answer = question.company === 0 ? (left.shift() ?? 0) : 0;
    if (question.company === 0 && question.step !== "market") asked.push(question);
    if (typeof answer === "string") expect(question.options).toContain(answer);
    step = procedure.next(typeof answer === "string" ? question.options.indexOf(answer) : answer);
  }
  expect([...Object.values(loaded).flat(), ...left]).toEqual([]);
  const member = (name: string) => draft.find(0, name) as Member;
  return {
    red: draft.companies[0],
    blue: draft.companies[1],
    asked,
    member,
    line: (name: string) => lineOf(member(name).stats, STOCK_DATA),
    /** What one step added to Red's treasury. */
    takings: (step: Step) =>
      draft.entries.reduce(
        (sum, entry) => sum + (entry.company === 0 && entry.step === step ? (entry.pounds ?? 0) : 0),
        0,
      ),
  };
}
