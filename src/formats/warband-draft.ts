import { parse } from "yaml";
import { z } from "zod";
import { formatOf, GAMES } from "../games/index.ts";
import { decode, type Source } from "../parsing/source.ts";
import type { Warband } from "../state/warband.ts";
import { FILE_VERSION } from "./header.ts";
import { makeWarband } from "./warband.ts";

/** One line of a warband's file. */
export type DraftFigure = Readonly<Record<string, unknown>>;

/** A warband as its file holds it. It need not be legal. */
export interface WarbandDraft extends Readonly<Omit<z.infer<typeof draftSchema>, "figures">> {
  readonly figures: readonly DraftFigure[];
}

/** Figures that differ only in their numbers become one entry with a count. */
export function draftOf(warband: Warband, data?: unknown): WarbandDraft {
  const whole = makeWarband(warband, data) as WarbandDraft;
  const figures: DraftFigure[] = [];
  for (const { name, ...kit } of whole.figures) {
    const stem = String(name).replace(/ \d+$/, "");
    const isStock = stem.toLowerCase() === formatOf(warband.ruleset).troopName(String(kit.troop)).toLowerCase();
    const entry = isStock ? kit : { name: stem, ...kit };
    const { count, ...last } = figures.at(-1) ?? {};
    if (JSON.stringify(last) === JSON.stringify(entry))
      figures[figures.length - 1] = { ...last, count: Number(count) + 1 };
    else figures.push({ ...entry, count: 1 });
  }
  return { ...whole, figures };
}

export const DRAFT_HEADER = {
  version: z.literal(FILE_VERSION).default(FILE_VERSION),
  ruleset: z.enum(Object.keys(GAMES)),
  name: z.string(),
  description: z.string().optional(),
};

const words = z.array(z.string()).optional();
const draftSchema = z.strictObject({
  ...DRAFT_HEADER,
  list: z.string().optional(),
  points: z.number().optional(),
  figures: z.array(
    z.looseObject({
      troop: z.string().optional(),
      name: z.string().optional(),
      count: z.number().optional(),
    }),
  ),
});

/** A file's plain values, with `from-turn` as `fromTurn`. Undefined if it is not YAML. */
export function plainDocument(source: Source): unknown {
  const camel = (key: string): string => key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  const revive = (_: unknown, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [camel(key), inner]))
      : value;
  try {
    return parse(decode(source), revive, { logLevel: "error" });
  } catch {
    return undefined;
  }
}

/** Reads back a draft that was written out, legal or not. Undefined for a file that does not have a draft's shape. */
export function parseWarbandDraft(source: Source): WarbandDraft | undefined {
  const draft = draftSchema.safeParse(plainDocument(source)).data;
  if (!draft) return undefined;
  const { lists, data, wordListKeys } = formatOf(draft.ruleset);
  if (!draft.figures.every((figure) => wordListKeys.every((key) => words.safeParse(figure[key]).success)))
    return undefined;
  const known: readonly (string | undefined)[] = lists(data).length > 0 ? lists(data) : [undefined];
  return known.includes(draft.list) ? (draft as WarbandDraft) : undefined;
}
