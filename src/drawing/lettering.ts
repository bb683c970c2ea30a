import type { RosterEntry } from "../rules/ruleset.ts";
import { capitalised } from "../text/words.ts";

/** One or two letters for each troop, the same on both sides and never shared with another troop. */
export function troopLetters(roster: readonly RosterEntry[]): Map<string, string> {
  const troops = [...new Set(roster.filter(({ extra }) => extra === undefined).map(({ troop }) => troop))];
  const spelling = (troop: string): string[] => troop.toLowerCase().match(/\p{L}/gu) ?? ["x"];
  const letters = new Map<string, string>();
  const used = new Set<string>();
  for (const troop of troops) {
    const [initial, ...rest] = spelling(troop);
    const alone = troops.every((other) => other === troop || spelling(other)[0] !== initial);
    // A troop of several words takes the initial of its last: a man-at-arms is MA.
    const lastWord = troop.match(/[ -](\p{L})\p{L}*$/u)?.slice(1, 2) ?? [];
    const initials = lastWord.map((letter) => letter.toUpperCase());
    const candidates = [...(alone ? [""] : []), ...initials, ...rest, "", ..."abcdefghijklmnopqrstuvwxyz"];
    const free = candidates.map((second) => capitalised(initial + second)).find((candidate) => !used.has(candidate));
    const chosen = free ?? `${capitalised(initial)}${used.size}.`;
    letters.set(troop, chosen);
    used.add(chosen);
  }
  return letters;
}

/** What is written on each base: its troop's letters, and the number in its name, so "Bowman 3" is B3. */
export function figureLetters(roster: readonly RosterEntry[]): string[] {
  const letters = troopLetters(roster);
  return roster.map(({ troop, name }) => `${letters.get(troop) ?? ""}${name.match(/ (\d{1,3})$/)?.[1] ?? ""}`);
}

/** For a map with a list of its figures. Those of one side that would share their letters get a, b and so on after them. */
export function distinctLetters(roster: readonly RosterEntry[]): string[] {
  const letters = figureLetters(roster);
  return roster.map(({ side }, id) => {
    const twins = [...roster.keys()].filter((other) => roster[other].side === side && letters[other] === letters[id]);
    return twins.length === 1 ? letters[id] : letters[id] + (twins.indexOf(id) + 10).toString(36);
  });
}
