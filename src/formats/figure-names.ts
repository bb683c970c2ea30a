import { MAX_NAME_LENGTH } from "../parsing/limits.ts";
import { plainText } from "../parsing/problem.ts";
import { capitalised } from "../text/words.ts";

/** A name for each figure: its own or its troop's, numbered wherever several would share one. */
export function uniqueNames(figures: readonly { name?: string; troop?: string }[]): string[] {
  const wanted = figures.map(({ name, troop }) => name ?? capitalised(troop ?? "warrior"));
  const isAlone = (name: string): boolean => wanted.indexOf(name) === wanted.lastIndexOf(name);
  const taken = new Set(wanted.filter(isAlone));
  return wanted.map((name) => {
    if (isAlone(name)) return name;
    // Room is left for the number, so that the name can be read back.
    const stem = plainText(name.slice(0, MAX_NAME_LENGTH - 4)).trimEnd();
    let number = 1;
    while (taken.has(`${stem} ${number}`)) number++;
    taken.add(`${stem} ${number}`);
    return `${stem} ${number}`;
  });
}
