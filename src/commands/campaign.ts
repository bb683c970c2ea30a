import { basename } from "node:path";
import type { RunContext } from "../advice/arena.ts";
import { AGENTS } from "../agents/catalogue.ts";
import type { AgentSpec } from "../agents/spec.ts";
import { type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { checkWhole, seedFor, workersFor } from "../files/input/numbers.ts";
import { loadModel } from "../files/models.ts";
import { claimFile, claimFolder, holding, NEVER_OWN } from "../files/output/claim.ts";
import { withLock } from "../files/output/lock.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { saveTogether } from "../files/output/series.ts";
import { readSource } from "../files/read.ts";
import { shippedIds } from "../files/shipped.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import { type Campaign, type CampaignEnd, MOST_ROUNDS } from "../games/feudal/campaign/campaign.ts";
import { checkGoesOn, resultOf, withEnd } from "../games/feudal/campaign/ending.ts";
import { MAX_CAMPAIGN_BYTES, makeCampaign, parseCampaign } from "../games/feudal/campaign/file.ts";
import { type CampaignSetup, settled, startCampaign } from "../games/feudal/campaign/progress.ts";
import { drawSimulation, playNext, type Simulation, simulate } from "../games/feudal/campaign/simulation.ts";
import { InputError } from "../parsing/problem.ts";
import { NAME } from "../parsing/values.ts";
import { describeRules, type RulesInPlay, rulesInPlay } from "../results/rules-in-play.ts";
import { deriveSeed } from "../state/random.ts";
import { counted } from "../text/words.ts";
import { withPool } from "../tournament/pool.ts";
import { faultFiles } from "../tournament/record-writer.ts";

export interface StartOptions extends RulesOptions {
  /** The warband that a person plays and manages. */
  readonly mine?: string;
  readonly warbands?: readonly string[];
  readonly scenarios?: readonly string[];
  readonly name?: string;
  readonly level?: string;
  readonly onWarning?: (warning: string) => void;
  readonly seed?: number;
}

export interface PlayOptions extends Pick<RunContext, "signal" | "onProgress"> {
  readonly agent?: string;
  readonly workers?: number;
}

export interface SimulateOptions extends StartOptions, PlayOptions, PartialResults<SimulationReport> {
  readonly campaigns?: number;
  readonly rounds?: number;
  readonly out?: string;
}

export interface SimulationReport extends Omit<Simulation, "faults"> {
  readonly campaigns: number;
  readonly agent: string;
  readonly rules: RulesInPlay;
  readonly seed: number;
  readonly faults: number;
  readonly interrupted: boolean;
  /** The chart's path, if it was drawn. */
  readonly chart: string | null;
}

export const SIMULATED = { campaigns: 100, rounds: 12 };
const MOST_GAMES = 1000;

/** One of each list. */
const USUAL_WARBANDS = ["french-retinue", "english-archers", "routier-company", "order-knights"];

function setupOf(options: StartOptions, name: string): CampaignSetup {
  const { mine, level = "normal" } = options;
  const seed = seedFor(options);
  const others = options.warbands ?? USUAL_WARBANDS.filter((id) => id !== mine).slice(0, mine === undefined ? 4 : 3);
  const named = {
    ...options,
    ruleset: options.ruleset ?? "feudal",
    warbands: [...(mine === undefined ? [] : [mine]), ...others],
  };
  const asker = options.ruleset === undefined ? "a campaign" : undefined;
  const { warbands, scenarios, data, warnings } = readInputs(named, shippedIds, asker);
  for (const warning of warnings) options.onWarning?.(warning);
  const entrants = warbands.map(
    (warband, index) => ({ warband, player: index === 0 && mine !== undefined ? "person" : "computer" }) as const,
  );
  const title = NAME.safeParse(options.name ?? name);
  if (!title.success)
    throw new InputError([{ message: "the campaign cannot have that name", fix: title.error.issues[0].message }]);
  return { name: title.data, seed, level, data, scenarios, entrants };
}

/** A built-in agent, with a campaign's aims if it can have them. */
function agentFor({ agent = "scripted" }: PlayOptions): AgentSpec {
  const { name, options, label } = parseAgent(agent, "feudal");
  const lacksAims = AGENTS[name].options.includes("aims") && options.aims === undefined;
  return parseAgent(lacksAims ? `${label}${label === name ? ":" : ","}aims=campaign` : label, "feudal", loadModel);
}

export function startCampaignFile(file: string, options: StartOptions & CampaignEnd): Campaign {
  const write = claimFile(file, NEVER_OWN);
  const name = basename(file).replace(/\.json$/i, "");
  const campaign = startCampaign({ ...setupOf(options, name.slice(0, 60)), end: options });
  write(makeCampaign(campaign));
  return campaign;
}

export function readCampaign(file: string): Campaign {
  return parseCampaign(readSource(file, MAX_CAMPAIGN_BYTES));
}

/** Changes what is given of a campaign's end. With `never`, the rest is dropped. */
export function endCampaignFile(
  file: string,
  { rounds, infamy, never }: CampaignEnd & { readonly never?: boolean },
): Promise<Campaign> {
  return withLock(file, async () => {
    const source = readSource(file, MAX_CAMPAIGN_BYTES);
    const before = parseCampaign(source);
    const kept = never ? undefined : before.end;
    const campaign = withEnd(before, { rounds: rounds ?? kept?.rounds, infamy: infamy ?? kept?.infamy });
    claimFile(file, holding(source.content))(makeCampaign(campaign));
    return campaign;
  });
}

export interface AdvanceReport {
  readonly campaign: Campaign;
  /** How many games its history had before. */
  readonly from: number;
  readonly fault?: string;
}

/** The computer plays and manages every warband. The file is replaced after each game, so a crash loses at most that one. */
export async function advanceCampaignFile(
  file: string,
  options: PlayOptions & PartialResults<AdvanceReport> & { readonly games?: number },
): Promise<AdvanceReport> {
  const { games = 1, signal, onProgress } = options;
  checkWhole("games", games, 1, MOST_GAMES);
  workersFor(options);
  const agent = agentFor(options);
  return withLock(file, async () => {
    const source = readSource(file, MAX_CAMPAIGN_BYTES);
    let [campaign, saved] = [parseCampaign(source), source.content];
    // A download from the board takes no lock.
    const write = claimFile(file, (path) => holding(saved)(path));
    const from = campaign.history.length;
    checkGoesOn(campaign);
    return withPool(1, async (playGames): Promise<AdvanceReport> => {
      for (let played = 0; played < games && !signal?.aborted && !resultOf(campaign); played++) {
        const next = campaign.pending
          ? settled(campaign, true)
          : await playNext(campaign, agent, { playGames, now: () => performance.now() }, true);
        if ("ending" in next)
          return { campaign, from, fault: "fault" in next.ending ? next.ending.fault : "a forfeit" };
        const text = makeCampaign(next);
        write(text);
        [campaign, saved] = [next, text];
        if (games > 1) onProgress?.((played + 1) / games, played + 1);
      }
      return { campaign, from };
    }).catch((failure) => reportOrThrow({ campaign, from }, failure, campaign.history.length > from ? options : {}));
  });
}

const CHART_NAME = "campaigns.svg";

export async function runSimulation(options: SimulateOptions): Promise<SimulationReport> {
  const { campaigns = SIMULATED.campaigns, rounds = SIMULATED.rounds, out, signal, onProgress } = options;
  checkWhole("campaigns", campaigns, 2, 10_000);
  checkWhole("rounds", rounds, 1, MOST_ROUNDS);
  const setup = setupOf(options, "Simulation");
  const [agent, first, { seed }] = [agentFor(options), startCampaign(setup), setup];
  const workers = workersFor(options);
  if (out !== undefined) claimFolder(out);
  const starts = Array.from({ length: campaigns }, (_, index) => ({ ...first, seed: deriveSeed(seed, index) }));
  const found = await withPool(workers, (playGames) =>
    simulate(starts, rounds, agent, { playGames, signal, onProgress }),
  );
  const rules = rulesInPlay({ ...setup, rulesFile: options.rules && basename(options.rules) });
  const about = `Means over ${counted(campaigns - found.faults.length, "campaign")} played by ${agent.label}, with 95% intervals. ${describeRules(rules)}`;
  const { paths, failure } = saveTogether(out, {
    [CHART_NAME]: drawSimulation(found, about),
    ...faultFiles(found.faults),
  });
  const report = {
    campaigns,
    agent: agent.label,
    rules,
    seed,
    ...found,
    faults: found.faults.length,
    interrupted: found.rounds < rounds,
    chart: paths[CHART_NAME] ?? null,
  };
  return reportOrThrow(report, failure, options);
}
