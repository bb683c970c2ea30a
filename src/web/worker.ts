// The rules and the bots run here, so that the page never waits for them.
import { expose } from "comlink";
import { Arena, type Venue } from "../advice/arena.ts";
import { type Comparison, compare } from "../advice/compare.ts";
import type { Answer, Report } from "../campaign/campaign.ts";
import type { Founding } from "../campaign/progress.ts";
import { identify } from "../formats/kind.ts";
import { type GameRecord, hasCurrentRules, makeRecord, parseRecord } from "../formats/record.ts";
import { makeScenario, parseScenario } from "../formats/scenario.ts";
import { checkSetup } from "../formats/setup.ts";
import type { Source } from "../formats/source.ts";
import { parseWarband } from "../formats/warband.ts";
import { draftOf } from "../formats/warband-draft.ts";
import type { Point } from "../geometry/point.ts";
import type { Input } from "../play/driver.ts";
import { describeTrust } from "../play/trust.ts";
import type { Action, Nudge } from "../rules/ruleset.ts";
import { RULESETS, rulesetOf } from "../rules/rulesets.ts";
import { chancesOf } from "../session/chances.ts";
import type { Drag } from "../session/controls.ts";
import { type Proposal, proposalIn, suggestFor } from "../session/deployments.ts";
import { ARMOURIES, appraisalOf, appraiseWarband } from "../session/mustering.ts";
import { pictureOf } from "../session/picture.ts";
import { resume, sittingOf } from "../session/saving.ts";
import { Session } from "../session/session.ts";
import { Sitting } from "../session/sitting.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Both } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { Desk } from "./campaign/desk.ts";
import { playGames } from "./crew.ts";
import { shippedModel } from "./models.ts";
import { lengthIn, type Settings } from "./settings.ts";

export interface NewGame {
  readonly scenario: Scenario;
  readonly warbands: Both<Warband>;
  readonly agents: Both<string>;
  readonly seed: number;
}

const now = (): number => performance.now();

let session: Session;
let opened: GameRecord;
const desk = new Desk();
let stopper = new AbortController();

/** Where a long job plays its games. One that is begun stops the one before. */
function venue(onProgress: Venue["onProgress"]): Omit<Venue, "budget"> {
  stopper.abort();
  stopper = new AbortController();
  return { playGames, now, signal: stopper.signal, onProgress };
}

function sitDown(sitting: Sitting): void {
  session = new Session(sitting, now, shippedModel);
}

const engine = {
  rulesets: () => Object.values(RULESETS).map(({ id, title, options }) => ({ id, title, options })),
  read(source: Source): { scenario: Scenario } | { warband: Warband } {
    return identify(source).kind === "scenario"
      ? { scenario: parseScenario(source) }
      : { warband: parseWarband(source) };
  },
  editWarband: (warband: Warband) => ({ start: draftOf(warband), armoury: ARMOURIES[warband.ruleset] }),
  appraiseWarband,
  appraiseScenario: (scenario: Scenario) => appraisalOf(makeScenario(scenario), parseScenario),

  start({ scenario, warbands, agents, seed }: NewGame): void {
    const ruleset = rulesetOf(scenario.ruleset);
    const setup = { scenario, warbands, data: ruleset.data };
    checkSetup(setup);
    sitDown(new Sitting(ruleset.prepare(setup), seed, agents));
  },
  resume: (saved: Source) => sitDown(resume(saved)),
  save: () => makeRecord(session.sitting.record),

  snapshot() {
    session.isLinked = desk.awaits(session.sitting);
    return session.snapshot();
  },
  advance: () => session.advance(),
  preview: (drags: readonly Drag[]) => session.preview(drags),
  drop: (drags: readonly Drag[]) => session.drop(drags),
  order: (action: Action) => session.order([action]),
  check: (action: Action) => session.check(action),
  ordersFor: (figures: readonly number[]) => session.ordersFor(figures),
  fill: (picks: readonly number[]) => session.fill(picks),
  send: (figure: number, to: Point) => session.send(figure, to),
  endMoves: () => session.endMoves(),
  undo: () => session.undo(),
  hint: () => session.hint(),
  finishPhase: () => session.finishPhase(),
  enter: (inputs: readonly Input[]) => session.enter(inputs),
  rollForMe: () => session.enter(),
  nudge: (nudge: Nudge) => session.nudge(nudge),
  adopt(settings: Settings): void {
    const atTable = settings.miniatures
      ? { edge: settings.edge, length: (inches: number) => lengthIn(settings, inches) }
      : undefined;
    session.manner = { asksAll: settings.asksAll, atTable, ownDice: settings.miniatures && settings.ownDice };
  },

  suggest: (seconds: number, onProgress: Venue["onProgress"]) =>
    suggestFor(session.sitting, new Arena({ ...venue(onProgress), budget: { seconds } })),
  propose: (proposal: Proposal) => session.propose(proposal),
  openDeployment: (source: Source) => session.propose(proposalIn(source, session.sitting)),
  compare: (comparison: Comparison, onProgress: Venue["onProgress"]) => compare(comparison, venue(onProgress)),
  stopSearch: () => stopper.abort(),

  foundCampaign: (founding: Omit<Founding, "data">) => desk.found(founding),
  openCampaign: (source: Source) => desk.open(source),
  /** A game that he has begun goes on from where it was. */
  playCampaign: () => (session && desk.awaits(session.sitting) ? undefined : sitDown(desk.sit())),
  collectResult: () => desk.collect(session.sitting),
  leaveToBots: () => desk.leaveToBots(),
  enterResult: (report: Report) => desk.report(report),
  answer: (answer: Answer) => desk.answer(answer),
  printableRoster: (name: string) => desk.roster(name),

  openRecord(source: Source) {
    opened = parseRecord(source);
    const chances = hasCurrentRules(opened) ? chancesOf(sittingOf(opened, source.name)) : [];
    const stops = opened.steps.flatMap(({ events }, step) => (events.length > 0 ? step + 1 : []));
    return { stops, chances, warning: describeTrust(opened) };
  },
  pictureAt: (steps: number) => pictureOf(opened, steps),
};

export type Engine = typeof engine;

expose(engine);
