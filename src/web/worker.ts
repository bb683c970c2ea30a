// The rules and the bots run here, so that the page never waits for them.

import { expose, type ProxyMarked, proxy } from "comlink";
import { Arena, type RunContext } from "../advice/arena.ts";
import { type Comparison, compare } from "../advice/compare.ts";
import { drawScenario } from "../drawing/scenario.ts";
import { identify } from "../formats/kind.ts";
import { MAX_RECORD_BYTES, makeRecord, parseRecord } from "../formats/record.ts";
import { checkSetup } from "../formats/setup.ts";
import type { WarbandDraft } from "../formats/warband-draft.ts";
import type { Controls } from "../games/common/controls.ts";
import type { GameModule } from "../games/common/game-module.ts";
import type { Glossary } from "../games/common/glossary.ts";
import type { ScenarioFields } from "../games/common/scenario-fields.ts";
import { GAMES, rulesetOf } from "../games/index.ts";
import { decode, type Source } from "../parsing/source.ts";
import { fittedToSeats } from "../refitting/seat-points.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { deploymentIn, suggestFor } from "../session/deployments.ts";
import { GameHistory } from "../session/game-history.ts";
import { PERSON } from "../session/person.ts";
import { hasEnded } from "../session/public-view.ts";
import { historyOf, makeSavedGame, parseSavedGame, sessionOf } from "../session/saving.ts";
import { type Preferences, Session } from "../session/session.ts";
import { warbandChoicesOf } from "../session/warband-choices.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Both } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { campaignController, nextBattle } from "./campaign/controller.ts";
import { checkEditor, editorStateOf, newEditorState, openDraft } from "./editors/draft-files.ts";
import { firstGame } from "./lesson/first-game.ts";
import { reviewController } from "./review/controller.ts";
import { putInForce, rulesFor } from "./rules-in-force.ts";
import { type Settings, tapeOf } from "./settings.ts";
import type { EntryData } from "./store/entry.ts";
import { listedFile, savedFile, savedGame } from "./store/labels.ts";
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
  Pick<Controls, "minorChoices"> & {
    readonly currency: string;
    readonly optionTerms: Controls["options"];
    readonly terrain: Glossary["terrain"];
    readonly fields: ScenarioFields;
  };

function playableGames(): GameInfo[] {
  return Object.values(GAMES).flatMap(({ ruleset: { id, title, options, muster }, defaults, controls }) => {
    if (!controls) return [];
    const { data } = rulesFor(id);
    const words = {
      optionTerms: controls.options,
      terrain: controls.glossary(data).terrain,
      fields: controls.scenarioFields(data),
    };
    return { id, title, options, defaults, currency: muster.currency, minorChoices: controls.minorChoices, ...words };
  });
}

const now = (): number => performance.now();

let session: Session;
/** How the session's game is saved: by itself, or in the campaign whose battle it is. */
let save = savedGame;
let preferences: Preferences = { asksAll: false };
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
  putInForce,
  identify,
  listedFile,
  newEditorState,
  warbandChoices: (draft: WarbandDraft) => warbandChoicesOf(draft, rulesFor(draft.ruleset).data),
  savedFile,
  convertOldEntries,
  editorStateOf,
  openDraft,
  checkEditor,

  start({ scenario, warbands, agents, seed }: NewGame): EntryData {
    const ruleset = rulesetOf(scenario.ruleset);
    const setup = fittedToSeats({ scenario, warbands, data: rulesFor(ruleset.id).data });
    checkSetup(setup);
    return openSession(new Session(new GameHistory(ruleset.prepare(setup), seed, agents), now));
  },
  startLesson(seed: number): EntryData {
    const setup = firstGame();
    return openSession(
      new Session(new GameHistory(rulesetOf(setup.scenario.ruleset).prepare(setup), seed, [PERSON, "easy"]), now),
    );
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
    compare({ ...comparison, data: rulesFor(comparison.scenarios[0].ruleset).data }, runContext(onProgress)),
  stopSearch: () => search.abort(),

  ...campaignController,
  /** Begins a campaign's next game, or goes on with it. */
  playCampaign(text: string): EntryData | undefined {
    const battle = nextBattle(text, now);
    return battle && openSession(battle.session, battle.save);
  },

  ...reviewController,
};

export type WorkerApi = typeof worker;

expose(worker);
