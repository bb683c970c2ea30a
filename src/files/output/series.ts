// Where a run's files would take the names of another run's, both are kept: the later ones end in -run2, -run3 and so on.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { rollup } from "d3-array";
import { writing } from "../read.ts";
import { holding, isFree, writeFile } from "./claim.ts";

const RUN_SUFFIX = /-run([1-9]\d*)(?=\.\w+$)/;

export function nameInRun(name: string, run: number): string {
  return run === 1 ? name : name.replace(/\.\w+$/, `-run${run}$&`);
}

/** The first run, counting from 1, that passes a test. */
export function firstRun(fits: (run: number) => boolean): number {
  let run = 1;
  while (!fits(run)) run++;
  return run;
}

/** The files in a folder whose plain names match a pattern: for each run, their plain names in order. */
export function runsIn(folder: string, pattern: RegExp): Map<number, string[]> {
  const names = writing(folder, () => readdirSync(folder)).sort();
  const plain = (name: string): string => name.replace(RUN_SUFFIX, "");
  return rollup(
    names.filter((name) => pattern.test(plain(name))),
    (ofRun) => ofRun.map(plain),
    (name) => Number(RUN_SUFFIX.exec(name)?.[1] ?? 1),
  );
}

export interface Saved {
  /** By plain name, the path of each file that was written. */
  readonly paths: Readonly<Record<string, string | undefined>>;
  /** Why the rest were not. */
  readonly failure?: unknown;
}

/** Writes a run's files together, in a claimed folder. A failure is returned, so that what was found can still be told. */
export function saveTogether(folder: string | undefined, files: Readonly<Record<string, string>>): Saved {
  const paths: Record<string, string> = {};
  if (folder === undefined) return { paths };
  const named = Object.entries(files);
  try {
    const pathOf = (name: string, run: number): string => join(folder, nameInRun(name, run));
    const run = firstRun((each) => named.every(([name, text]) => isFree(pathOf(name, each), holding(text))));
    for (const [name, text] of named) {
      writeFile(pathOf(name, run), text, holding(text));
      paths[name] = pathOf(name, run);
    }
    return { paths };
  } catch (failure) {
    return { paths, failure };
  }
}
