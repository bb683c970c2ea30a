import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { checkFree, claimFolder, holding, type IsOwn, isFree, makeFolder, writeFile } from "../files/output/claim.ts";
import { firstRun, nameInRun, runsIn, saveTogether } from "../files/output/series.ts";
import { makeSetup } from "../formats/setup.ts";
import type { JobResult } from "../play/job.ts";
import { type Plan, seedOf, setupOf } from "../play/schedule.ts";
import { recordIn, recordName, SAMPLES_FOLDER, sampleGames } from "./samples.ts";

const GAME_RECORD = /^game-\d+\.json$/;

interface Folders {
  /** For every game's record. */
  readonly record?: string;
  /** The log's, which gets the samples and the faults. */
  readonly out?: string;
  readonly onWarning?: (warning: string) => void;
}

/** Saves the records of a run's games. Making one refuses folders that cannot take them. */
export class RecordWriter {
  private readonly plan: Plan;
  private readonly folders: Folders;
  private readonly samples: readonly number[];
  private run = 1;

  constructor(plan: Plan, folders: Folders) {
    const { record, out } = folders;
    this.plan = plan;
    this.folders = folders;
    this.samples = out === undefined ? [] : sampleGames(plan.fixtures.length);
    for (const game of this.samples) checkFree(this.samplePath(game), this.isRecordOf(game));
    if (record === undefined) return;
    claimFolder(record);
    const runs = runsIn(record, GAME_RECORD);
    this.moveTo(
      firstRun((run) => {
        const name = runs.get(run)?.[0];
        if (name === undefined) return true;
        const game = Number(/\d+/.exec(name)) - 1;
        return game >= 0 && this.isRecordOf(game)(join(record, nameInRun(name, run)));
      }),
    );
  }

  wants(game: number): boolean {
    return this.folders.record !== undefined || this.samples.includes(game);
  }

  save({ id, ending, record: text }: JobResult): void {
    const { record, out } = this.folders;
    if (text === undefined) return;
    if (record !== undefined) {
      const path = (): string => join(record, nameInRun(recordName("game", id), this.run));
      // The same command plays another game if a bot has changed, or is on a clock.
      if (!isFree(path(), holding(text))) {
        const runs = runsIn(record, GAME_RECORD);
        this.moveTo(firstRun((run) => !runs.has(run)));
      }
      writeFile(path(), text, holding(text));
    }
    if (out === undefined) return;
    if ("fault" in ending) {
      const { failure } = saveTogether(out, { [recordName("fault", id)]: text });
      if (failure) throw failure;
    }
    if (!this.samples.includes(id)) return;
    makeFolder(join(out, SAMPLES_FOLDER));
    writeFile(this.samplePath(id), text, this.isRecordOf(id));
  }

  private moveTo(run: number): void {
    this.run = run;
    if (run === 1) return;
    const example = nameInRun(recordName("game", 0), run);
    this.folders.onWarning?.(`${this.folders.record} has another run's records, so these are named like ${example}`);
  }

  private samplePath(game: number): string {
    return join(this.folders.out ?? "", SAMPLES_FOLDER, recordName("game", game));
  }

  private isRecordOf(game: number): IsOwn {
    return (file) => {
      const record = recordIn(file);
      if (record?.seed !== seedOf(this.plan, game)) return false;
      return isDeepStrictEqual(record.setup, JSON.parse(JSON.stringify(makeSetup(setupOf(this.plan, game)))));
    };
  }
}

/** The records of games that hit a fault, by their files' names. */
export function faultFiles(faults: readonly JobResult[]): Record<string, string> {
  return Object.fromEntries(faults.flatMap(({ id, record }) => (record ? [[recordName("fault", id), record]] : [])));
}
