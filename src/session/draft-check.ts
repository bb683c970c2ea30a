// What the editors are told of the faults of a draft.
import { stringify } from "yaml";
import { InputError, withoutRuleIds } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";

/** A file's text, and every reason that it cannot be used as it is. */
export interface DraftCheck {
  readonly text: string;
  readonly problems: readonly string[];
}

export function checkDraft(document: unknown, read: (source: Source) => unknown): DraftCheck {
  const text = stringify(document, { aliasDuplicateObjects: false });
  try {
    read({ name: "draft.yaml", content: text });
    return { text, problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      text,
      problems: error.problems.map(({ message, fix }) => inEditorWords(fix ? `${message}; ${fix}` : message)),
    };
  }
}

/** The ways in which a file's message speaks of its keys, and what an editor says in their place. */
const FILE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/raise "points"/, "raise the cost limit"],
  [/the trait "(\w+)"/, "the $1 trait"],
  [/, like ["{[].*$/, ""],
  [/\b(marker|wins|from|times|max|at|rest|deploys)-(values|at|turn|cost|figures|least|arrive|first)\b/g, "$1 $2"],
];

function inEditorWords(message: string): string {
  return FILE_WORDS.reduce((text, [found, plain]) => text.replace(found, plain), withoutRuleIds(message));
}
