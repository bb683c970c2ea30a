import type { z } from "zod";
import { InputError, quoted } from "../parsing/problem.ts";
import { decode, type Source } from "../parsing/source.ts";

const MOST_PROBLEMS = 5;

export const RECORD_FORMAT = "holmgang-record";
export const USE_THE_ORIGINAL = "use the file as it was written";
const WHERE_FROM = "records are written by `holmgang match --record DIR`";

/** The JSON in a file that says it is a record. */
export function readRecordJson(source: Source): object {
  const refusal = (message: string, fix: string): InputError => new InputError([{ file: source.name, message, fix }]);
  const text = decode(source, Infinity).trim();
  if (text === "") throw refusal("the file is empty", WHERE_FROM);
  const json = jsonOf(text);
  if (json === undefined && text.startsWith("{") && text.includes(`"${RECORD_FORMAT}"`)) {
    const fault = isClosed(text) ? "damaged: it is no longer valid JSON" : "cut short";
    throw refusal(`the record is ${fault}`, `${USE_THE_ORIGINAL}, or record the game again`);
  }
  if (typeof json !== "object" || json === null || !("format" in json) || json.format !== RECORD_FORMAT) {
    throw refusal("this is not a game record", WHERE_FROM);
  }
  return json;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether every bracket that the text opens is closed. */
function isClosed(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString) depth += Number("{[".includes(character)) - Number("}]".includes(character));
  }
  return depth <= 0 || text.endsWith("\n}");
}

/** Reads a part of a record, or throws an `InputError` that says where it is damaged. `path` leads to the part. */
export function readPart<T>(schema: z.ZodType<T>, value: unknown, file: string, path: readonly PropertyKey[] = []): T {
  const parsed = schema.safeParse(value, { error: ({ input }) => (input === undefined ? "it is missing" : undefined) });
  if (parsed.success) return parsed.data;
  throw new InputError(
    parsed.error.issues.slice(0, MOST_PROBLEMS).map((issue) => ({
      file,
      message: `the record is damaged at ${placeOf([...path, ...issue.path])}: ${issue.message.replace(/^Invalid input: /, "")}`,
      fix: USE_THE_ORIGINAL,
    })),
  );
}

function placeOf(path: readonly PropertyKey[]): string {
  const [first, index, ...rest] = path;
  if (first !== "steps" || typeof index !== "number") return quoted(path.join("."));
  return `step ${index + 1}${rest.length > 0 ? `, in ${quoted(rest.join("."))}` : ""}`;
}
