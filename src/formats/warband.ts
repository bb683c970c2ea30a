import type { GameFormat } from "../games/common/file-format.ts";
import { formatOf } from "../games/index.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_FIGURES, MAX_POINTS } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { breachText } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { oneOf } from "../parsing/spelling.ts";
import { NAME, whole } from "../parsing/values.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Recruit, Warband } from "../state/warband.ts";
import { uniqueNames } from "./figure-names.ts";
import { FILE_VERSION, HEADER_KEYS, readTitle } from "./header.ts";
import { openAs } from "./kind.ts";

export interface WarbandContext {
  /** The rule data to build and price it with; the ruleset's own if left out. */
  readonly data?: unknown;
  /** The scenario that it is for, which may change the limit on figures. */
  readonly scenario?: Scenario;
  /** It need not be legal, since it is to be refitted. */
  readonly isUnlimited?: boolean;
}

const KEYS = [...HEADER_KEYS, "list", "points", "figures"] as const;
const FIGURE_LIMIT = `a side has at most ${MAX_FIGURES} figures`;
const COUNT = whole(1, MAX_FIGURES, `use a whole number from 1 up; ${FIGURE_LIMIT}`);
const POINTS = whole(1, MAX_POINTS);

/** Reads a warband file, and checks that it is legal. Throws an `InputError` with all of the file's faults. */
export function parseWarband(source: Source, context: WarbandContext = {}): Warband {
  return readYaml(source, (root) => readWarband(root, source.name, context));
}

/** A plain document that parses, with the same data, to an equal warband. */
export function makeWarband(warband: Warband, data?: unknown): unknown {
  const format = formatOf(warband.ruleset);
  return withoutBlanks({
    version: FILE_VERSION,
    ruleset: warband.ruleset,
    name: warband.name,
    description: warband.description || undefined,
    list: warband.list,
    points: warband.points,
    figures: warband.figures.map((recruit) =>
      withoutBlanks({ name: recruit.name, ...format.makeFigure(recruit, data ?? format.data) }),
    ),
  });
}

/** The miniatures that someone owns, listed like a warband. No limit applies to them, and they need name no list. */
export function parseCollection(source: Source, data: unknown): Pick<Warband, "list" | "figures"> {
  return readYaml(source, (root) => {
    const format = openAs("warband", root);
    const fields = root.fields(KEYS);
    const lists = format.lists(data);
    const list = fields.list.given ? readList(fields.list, format, lists) : undefined;
    return { list, figures: readFigures(fields.figures, format, data, list ?? lists[0] ?? "").figures };
  });
}

export function readWarband(root: Part, file: string, context: WarbandContext): Warband {
  const format = openAs("warband", root, context.scenario);
  const { scenario, data = format.data } = context;
  const fields = root.fields(KEYS);
  const lists = format.lists(data);
  const list = readList(fields.list, format, lists);
  const heading = { ruleset: format.id, ...readTitle(fields, file), list, points: fields.points.read(POINTS) };
  const { figures, entries } = readFigures(fields.figures, format, data, list ?? lists[0] ?? "");
  const warband = withoutBlanks({ ...heading, figures });
  // Judged by a list that it did not choose, it would be blamed for the wrong things.
  if (context.isUnlimited || (lists.length > 0 && list === undefined)) return warband;
  for (const { figure, ...breach } of format.muster.breaches(warband, data, scenario)) {
    if (figure === undefined) fields.figures.fault(breachText(breach));
    // The figures of one entry share their faults, which are told once.
    else if (entries[figure] !== entries[figure - 1]) entries[figure].fault(breachText(breach));
  }
  return warband;
}

function readList(part: Part, format: GameFormat, lists: readonly string[]): string | undefined {
  if (lists.length > 0) return part.required(`say which it is chosen from: ${oneOf(lists)}`).word(lists, "list");
  return part.given ? part.fault(`${format.id} has no lists`, "remove it") : undefined;
}

/** Each figure, and beside it the entry that it came from. */
function readFigures(
  part: Part,
  format: GameFormat,
  data: unknown,
  list: string,
): { figures: Recruit[]; entries: Part[] } {
  const drafts = [];
  for (const entry of part.items().filter(({ given }) => given)) {
    if (entry.tree.kind !== "map") {
      entry.unfit('write each figure like "- { troop: NAME, count: 2 }"');
      continue;
    }
    const fields = entry.fields(["name", "count", ...format.figureKeys]);
    const draft = { entry, name: fields.name.read(NAME), figure: format.readFigure(fields, data, list) };
    for (let left = fields.count.read(COUNT) ?? 1; left > 0; left--) drafts.push(draft);
    if (drafts.length > MAX_FIGURES) entry.refuse("there are too many figures", FIGURE_LIMIT);
  }
  if (drafts.length === 0) part.refuse("the warband has no figures", 'list them under "figures:"');
  const names = uniqueNames(
    drafts.map(({ name, figure }) => ({ name, troop: figure.troop && format.troopName(figure.troop) })),
  );
  return {
    figures: drafts.map(({ figure }, index) => withoutBlanks({ name: names[index], ...figure })),
    entries: drafts.map(({ entry }) => entry),
  };
}
