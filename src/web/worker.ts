// The rules and the bots run here, so that the page never waits for them.

import { expose, type ProxyMarked, proxy } from "comlink";
import { Arena, type RunContext } from "../advice/arena.ts";
import { type Comparison, compare } from "../advice/compare.ts";
import { drawScenario } from "../drawing/scenario.ts";
import { type GameRecord, hasCurrentRules, MAX_RECORD_BYTES, makeRecord, parseRecord } from "../formats/record.ts";
import { checkSetup } from "../formats/setup.ts";
import type { Controls } from "../games/common/controls.ts";
import type { GameModule } from "../games/common/game-module.ts";
import { GAMES, rulesetOf } from "../games/index.ts";
import { decode, type Source } from "../parsing/source.ts";
import { underCurrentRules } from "../play/replay.ts";
import { uncheckedWarning } from "../play/unchecked-warning.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { chancesOf } from "../session/chances.ts";
import { deploymentIn, suggestFor } from "../session/deployments.ts";
import { GameHistory } from "../session/game-history.ts";
import { hasEnded, publicViewOf } from "../session/public-view.ts";
import { historyOf, makeSavedGame, parseSavedGame, sessionOf } from "../session/saving.ts";
import { type Preferences, Session } from "../session/session.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Both } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { campaignController, nextBattle } from "./campaign/controller.ts";
import { checkEditor, editorStateOf, openDraft } from "./editors/draft-files.ts";
import { type CoachedSide, coachedSides } from "./review/coached-sides.ts";
import { type Settings, tapeOf } from "./settings.ts";
import type { EntryData } from "./store/entry.ts";
import { readFile, savedFile, savedGame } from "./store/labels.ts";
import { convertOldEntries } from "./store/old-entries.ts";
import { playGames } from "./worker-pool.ts";

export interface NewGame {
  readonly scenario: Scenario;
  readonly warbands: Both<Warband>;
  readonly agents: Both<string>;
  readonly seed: number;
}

/** What the page needs to know of a game. It asks, so that it need not load the games itself. */
export type GameInfo = Pick<Ruleset, "id" | "title" | "options"> &
  Pick<GameModule, "defaults"> &
  Pick<Controls, "armoury" | "optionNames" | "minorChoices">;

function playableGames(): GameInfo[] {
  return Object.values(GAMES).flatMap(({ ruleset: { id, title, options }, defaults, controls }) => {
    if (!controls) return [];
    const { armoury, optionNames, minorChoices } = controls;
    return { id, title, options, defaults, armoury, optionNames, minorChoices };
  });
}

const now = (): number => performance.now();

let session: Session;
/** How the session's game is saved: by itself, or in the campaign whose battle it is. */
let save = savedGame;
let preferences: Preferences = { asksAll: false };
/** The record that is being stepped through. */
let reviewed: GameRecord;
let search = new AbortController();

/** Where a long job plays its games. One that is begun stops the one before. */
function runContext(onProgress: RunContext["onProgress"]): Omit<RunContext, "budget"> {
  search.abort();
  search = new AbortController();
  return { playGames, now, signal: search.signal, onProgress };
}

function saved(): EntryData {
  return save(session.history.record, makeSavedGame(session));
}

function openSession(next: Session, saveInCampaign?: typeof savedGame): EntryData {
  [session, save] = [next, saveInCampaign ?? savedGame];
  session.preferences = preferences;
  session.isInCampaign = saveInCampaign !== undefined;
  return saved();
}

const worker = {
  games: playableGames,
  drawScenario,
  read: readFile,
  savedFile,
  convertOldEntries,
  editorStateOf,
  openDraft,
  checkEditor,

  start({ scenario, warbands, agents, seed }: NewGame): EntryData {
    const ruleset = rulesetOf(scenario.ruleset);
    const setup = { scenario, warbands, data: ruleset.data };
    checkSetup(setup);
    return openSession(new Session(new GameHistory(ruleset.prepare(setup), seed, agents), now));
  },
  resume: (source: Source) => openSession(sessionOf(parseSavedGame(source), now)),
  /** The game in a file, if it is one that can go on. */
  unfinishedGame(source: Source): EntryData | undefined {
    const record = parseRecord(source);
    if (hasEnded(record)) return undefined;
    try {
      historyOf(record, source.name);
    } catch {
      return undefined;
    }
    return savedGame(record, decode(source, MAX_RECORD_BYTES));
  },
  saved,
  record: () => makeRecord(session.history.record),
  originalRecords: () => session.originals,

  /** The page calls its methods directly. */
  get session(): Session & ProxyMarked {
    return proxy(session);
  },
  applySettings(settings: Settings): void {
    const atTable = settings.miniatures ? { edge: settings.edge, tape: tapeOf(settings) } : undefined;
    preferences = { asksAll: settings.asksAll, atTable, ownDice: settings.miniatures && settings.ownDice };
    if (session) session.preferences = preferences;
  },

  suggest: (seconds: number, onProgress: RunContext["onProgress"]) =>
    suggestFor(session.history, new Arena({ ...runContext(onProgress), budget: { seconds } })),
  openDeployment: (source: Source) => session.layOut(deploymentIn(source, session.history)),
  compare: (comparison: Comparison, onProgress: RunContext["onProgress"]) =>
    compare(comparison, runContext(onProgress)),
  stopSearch: () => search.abort(),

  ...campaignController,
  /** Begins a campaign's next game, or goes on with it. */
  playCampaign(text: string): EntryData | undefined {
    const battle = nextBattle(text, now);
    return battle && openSession(battle.session, battle.save);
  },

  openRecord(source: Source) {
    reviewed = underCurrentRules(parseRecord(source));
    const chances = hasCurrentRules(reviewed) ? chancesOf(historyOf(reviewed, source.name)) : [];
    const stops = reviewed.steps.flatMap(({ events }, step) => (events.length > 0 ? step + 1 : []));
    return { stops, chances, warning: uncheckedWarning(reviewed) };
  },
  /** What the dice were worth and what the decisions cost, in the record that is open. */
  coach: (): CoachedSide[] => coachedSides(reviewed),
  viewAt: (steps: number) => publicViewOf(reviewed, steps),
};

export type WorkerApi = typeof worker;

expose(worker);
