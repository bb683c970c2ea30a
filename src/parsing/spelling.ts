import { nearestWord } from "./problem.ts";

/** A key or name with all that does not matter taken out: case, spaces, hyphens, quotes and national spelling. */
export function normalised(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\p{Pd}\p{Cf}"'‘’“”„]/gu, "")
    .replaceAll("armor", "armour")
    .replaceAll("sergeant", "serjeant");
}

function pluralsOf(word: string): string[] {
  return [`${word}s`, `${word}es`, word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves"), word.replace("man", "men")];
}

/** The known word that was meant, however it is spelt and whether or not it is plural. */
export function matchWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const exact = known.find((word) => word === typed);
  if (exact !== undefined) return exact;
  const wanted = normalised(typed);
  const plurals = pluralsOf(wanted);
  return (
    known.find((word) => normalised(word) === wanted) ??
    known.find((word) => plurals.includes(normalised(word)) || pluralsOf(normalised(word)).includes(wanted))
  );
}

/** The known word that an unknown one is probably a slip for. */
export function guessWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const guess = nearestWord(normalised(typed), known.map(normalised));
  return known.find((word) => normalised(word) === guess);
}

/** What to tell someone who typed an unknown word. */
export function suggestion(typed: string, known: readonly string[]): string {
  const guess = guessWord(typed, known);
  return guess === undefined ? `use ${oneOf(known)}` : `did you mean "${guess}"?`;
}

const MAX_LISTED = 20;

export function oneOf(words: readonly string[]): string {
  if (words.length > MAX_LISTED) return `${words.slice(0, MAX_LISTED).join(", ")} or another`;
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

/** A field's name as files write it: `freeMove` is `free-move`. */
export function keyFor(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
