// How a campaign moves on. Each function gives a new campaign, so a game's aftermath is applied whole or not at all.

import { sum } from "d3-array";
import { uniqueNames } from "../../../formats/figure-names.ts";
import { checkSetup } from "../../../formats/setup.ts";
import { InputError } from "../../../parsing/problem.ts";
import { warbandCost } from "../../../rules/ruleset.ts";
import { deriveSeed, seededRandom } from "../../../state/random.ts";
import type { Scenario } from "../../../state/scenario.ts";
import { enemyOf, SIDES } from "../../../state/side.ts";
import type { Warband } from "../../../state/warband.ts";
import { type FeudalData, rankOf, type Stats } from "../rules/data.ts";
import { muster } from "../rules/muster.ts";
import { aftermath } from "./aftermath.ts";
import { AFTERMATH_VERSION, AftermathDraft, type Question } from "./aftermath-draft.ts";
import { battleOf } from "./battle.ts";
import { type Answer, type Campaign, type Company, type Deal, MOST_COMPANIES, type Report } from "./campaign.ts";
import { checkGoesOn, playsAgain, withEnd } from "./ending.ts";
import { nextFixture, reportOf } from "./fixtures.ts";
import { computerManager } from "./manager/manager.ts";
import { dealOutcome } from "./market.ts";
import { commanderOf, fieldedOf, recruit } from "./members.ts";

export interface CampaignSetup extends Pick<Campaign, "name" | "seed" | "level" | "end"> {
  readonly data: unknown;
  readonly scenarios: readonly Scenario[];
  readonly entrants: readonly { readonly warband: Warband; readonly player: Company["player"] }[];
}

function refusal(message: string, fix?: string): InputError {
  return new InputError([{ message, fix }]);
}

/** What a warband left unspent of its points is its treasury. */
export function startCampaign({ entrants, scenarios, end = {}, ...rest }: CampaignSetup): Campaign {
  const foreign = [...scenarios, ...entrants.map(({ warband }) => warband)].find(({ ruleset }) => ruleset !== "feudal");
  if (foreign)
    throw refusal(
      `"${foreign.name}" is for ${foreign.ruleset}, which has no campaigns`,
      "use feudal warbands and scenarios",
    );
  if (entrants.length < 2 || entrants.length > MOST_COMPANIES) {
    throw refusal(`a campaign has 2 to ${MOST_COMPANIES} warbands, not ${entrants.length}`, "name more or fewer");
  }
  if (scenarios.length === 0) throw refusal("a campaign needs a scenario", "name one");
  const data = rest.data as FeudalData;
  const names = uniqueNames(entrants.map(({ warband }) => warband));
  const companies = entrants.map(({ warband, player }, index): Company => {
    for (const scenario of scenarios) checkSetup({ scenario, warbands: [warband, warband], data });
    const { figures, points, list = "" } = warband as Warband<Stats>;
    const treasury = points === undefined ? 0 : points - warbandCost(muster, warband as Warband<Stats>, data);
    return {
      name: names[index],
      list,
      player,
      treasury,
      stores: [],
      members: figures.map(({ name, stats }) => recruit(name, stats)),
    };
  });
  return withEnd({ ...rest, data, scenarios, companies, history: [] }, end);
}

/** An aftermath as far as it has got, with the question that it has stopped at. */
interface AftermathProgress {
  readonly draft: AftermathDraft;
  readonly question?: Question;
}

/**
 * Goes through the pending aftermath from its start. The dice follow from the seed, so it always comes out the same.
 * The computer answers for its own warbands, and for a person's too once `takesOver`.
 */
export function runAftermath(
  campaign: Campaign,
  takesOver = false,
  manager = computerManager,
): AftermathProgress | undefined {
  const { pending, data, companies, seed } = campaign;
  if (!pending) return undefined;
  const { game, seated } = nextFixture(campaign);
  const dice = seededRandom(deriveSeed(seed, "aftermath", game));
  const draft = new AftermathDraft(data, companies, dice, pending.rulesVersion ?? 1);
  const answers = [...pending.answers];
  // After its last game, a warband could only be buying Infamy.
  const buyers = seated.filter((company) => playsAgain(campaign, company));
  const procedure = aftermath(draft, seated, pending.report, buyers);
  for (let step = procedure.next(); !step.done; ) {
    const question = step.value;
    const isPersons = companies[question.company].player === "person";
    const given = isPersons ? answers.shift() : undefined;
    if (isPersons && given === undefined && !takesOver) return { draft, question };
    const answer = given ?? manager(question, draft, campaign);
    checkAnswer(draft, question, answer);
    step = procedure.next(answer);
  }
  return { draft };
}

function checkAnswer({ companies, data }: AftermathDraft, { company, step, options }: Question, answer: Answer): void {
  const isDeal = typeof answer !== "number" && step === "market";
  const outcome = isDeal ? dealOutcome(companies[company], answer, data) : undefined;
  if (typeof outcome === "string") throw refusal(outcome);
  if (!isDeal && !(typeof answer === "number" && answer in options))
    throw refusal("that is no answer to this question");
}

/** Applies the pending aftermath and adds its game to the history, if nothing is left to ask. */
export function settled(campaign: Campaign, takesOver = false, manager = computerManager): Campaign {
  const { pending, ...rest } = campaign;
  const progress = runAftermath(campaign, takesOver, manager);
  if (!pending || !progress || progress.question) return campaign;
  const { scenario, seated } = nextFixture(campaign);
  const { companies, entries } = progress.draft;
  const settledGame = { scenario: scenario.name, companies: seated, winner: pending.report.winner, entries };
  return { ...rest, companies, history: [...campaign.history, settledGame] };
}

/**
 * Takes the result of the next game, and goes on to the first choice that a person must make.
 * If that game was fought to its end on the board, its own result stands.
 */
export function withReport(campaign: Campaign, given: Report, takesOver = false, manager = computerManager): Campaign {
  checkGoesOn(campaign);
  if (campaign.pending) throw refusal("the last game has yet to be settled", "finish that first");
  const outcome = battleOf(campaign)?.outcome;
  const report = outcome ? reportOf(campaign, outcome) : given;
  checkReport(campaign, report);
  const { battle: _battle, ...rest } = campaign;
  return settled({ ...rest, pending: { report, answers: [], rulesVersion: AFTERMATH_VERSION } }, takesOver, manager);
}

/** The warband of a person who may yet spend what he did not put into it: no game has been begun. */
export function openingBuyer({ history, battle, pending, companies }: Campaign): number | undefined {
  const company = companies.findIndex(({ player }) => player === "person");
  return history.length === 0 && battle === undefined && !pending && company >= 0 ? company : undefined;
}

export function withOpeningDeal(campaign: Campaign, deal: Deal): Campaign {
  const buyer = openingBuyer(campaign);
  if (buyer === undefined) throw refusal("the market opens again after the next game");
  const outcome = dealOutcome(campaign.companies[buyer], deal, campaign.data);
  if (typeof outcome === "string") throw refusal(outcome);
  const { company, price } = outcome;
  return { ...campaign, companies: campaign.companies.with(buyer, { ...company, treasury: company.treasury - price }) };
}

export function withAnswer(campaign: Campaign, answer: Answer): Campaign {
  const { pending } = campaign;
  if (!pending) throw refusal("there is no question to answer");
  return settled({ ...campaign, pending: { ...pending, answers: [...pending.answers, answer] } });
}

export function checkReport(campaign: Campaign, { sides }: Report): void {
  const { companies, data } = campaign;
  const { seated } = nextFixture(campaign);
  for (const side of SIDES) {
    const company = companies[seated[side]];
    const fielded = fieldedOf(company, data);
    const { models } = sides[side];
    if (models.length !== fielded.length)
      throw refusal(`${company.name} fielded ${fielded.length} models, not ${models.length}`);
    const kills = sum(models, (model) => model.kills);
    const fallen = sides[enemyOf(side)].models.filter(({ fate }) => fate === "out").length;
    if (kills > fallen) {
      throw refusal(
        `${company.name} has ${kills} kills, but only ${fallen} of the enemy were put out of action`,
        "correct one or the other",
      );
    }
    const commander = commanderOf(company, data);
    const commoner = fielded.find(
      (member, index) =>
        models[index].fate === "prisoner" && member !== commander && rankOf(member.stats, data) === "henchman",
    );
    if (commoner)
      throw refusal(`${commoner.name} is a henchman, and nobody holds those to ransom`, "mark him as out of action");
  }
}
