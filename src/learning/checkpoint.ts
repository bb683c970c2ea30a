import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import type { ValueModel } from "../agents/network/model.ts";
import { makeFolder, writeFile } from "../files/output/claim.ts";
import { reading } from "../files/read.ts";
import { InputError } from "../parsing/problem.ts";
import type { MatchScore } from "./evaluation.ts";
import type { Examples } from "./examples.ts";

/** What one round did. */
export interface RoundReport {
  readonly games: number;
  readonly cpuSeconds: number;
  /** The part of that spent on testing. */
  readonly testingSeconds: number;
  /** The Brier scores on this round's games, of the value that played them and of the rough one. */
  readonly brier: number;
  readonly handBrier: number;
  readonly againstScripted: MatchScore;
  /** The first round has no rival. */
  readonly againstBest?: MatchScore;
  readonly isPromoted: boolean;
}

/** A run after its last whole round. */
export interface Checkpoint {
  /** All that decides what is learned, by the name that a user knows it by. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly rounds: readonly RoundReport[];
  /** The network that goes on learning, and the last average of those that was promoted. */
  readonly latest?: ValueModel;
  readonly best?: ValueModel;
}

/** A round's games, and what they cost. */
export interface RoundExamples extends Examples {
  readonly cpuSeconds: number;
}

const VERSION = 2;

/** The working files of a run, which can be deleted once it is over. */
export class CheckpointStore {
  private readonly folder: string;

  constructor(out: string) {
    this.folder = join(out, "checkpoint");
  }

  /** Where the run had got to. One that was begun with other settings is refused. */
  resume(settings: Checkpoint["settings"]): Checkpoint {
    const saved = this.read<Checkpoint>("run");
    if (!saved) return { settings, rounds: [] };
    const changed = Object.keys(settings).filter((key) => !isDeepStrictEqual(settings[key], saved.settings[key]));
    if (changed.length === 0) return saved;
    const message = `this run was begun with other settings: ${changed.join(", ")}`;
    throw new InputError([{ file: this.folder, message, fix: "change back, or choose another folder" }]);
  }

  save(checkpoint: Checkpoint): void {
    this.write("run", checkpoint);
  }

  examplesOf(round: number): RoundExamples | undefined {
    return this.read<RoundExamples>(`round-${round}`);
  }

  saveExamples(round: number, examples: RoundExamples): RoundExamples {
    this.write(`round-${round}`, examples);
    return examples;
  }

  deleteExamples(round: number): void {
    rmSync(join(this.folder, `round-${round}.bin`), { force: true });
  }

  private write<T>(name: string, content: T): void {
    makeFolder(this.folder);
    // It may overwrite, since `resume` has refused a folder that is another run's.
    writeFile(join(this.folder, `${name}.bin`), serialize({ version: VERSION, content }), () => true);
  }

  private read<T>(name: string): T | undefined {
    const file = join(this.folder, `${name}.bin`);
    if (!existsSync(file)) return undefined;
    const bytes = reading(file, () => readFileSync(file));
    try {
      const { version, content } = deserialize(bytes);
      if (version === VERSION) return content;
    } catch {
      // Reported below, as a file of another version is.
    }
    const fix = name === "run" ? "choose another folder, or delete this run's checkpoint" : "delete it";
    throw new InputError([{ file, message: "it is damaged, or was written by another Holmgang", fix }]);
  }
}
