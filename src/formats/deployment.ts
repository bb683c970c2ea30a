import { COMPASS_POINTS, roundFacing } from "../geometry/angle.ts";
import { roundPoint } from "../geometry/point.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_FIGURES } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { quoted } from "../parsing/problem.ts";
import { readRole } from "../parsing/roles.ts";
import { makePoint, readPoint } from "../parsing/shapes.ts";
import type { Source } from "../parsing/source.ts";
import { matchWord, suggestion } from "../parsing/spelling.ts";
import { amount, NAME, YES_OR_NO } from "../parsing/values.ts";
import { makeYaml } from "../parsing/yaml-text.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import type { Deployment, Post } from "../state/deployment.ts";
import { NONE } from "../state/game-state.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { EDGES, type Edge } from "../table/table.ts";
import { FILE_VERSION, HEADER_KEYS, readTitle } from "./header.ts";
import { DEPLOYMENT_KEYS, openAs } from "./kind.ts";

/** What a deployment is for. */
export interface DeploymentSubject {
  readonly scenario: Scenario;
  readonly warband: Warband;
}

/** A deployment as it was typed. Whether the rules allow it is still to be seen. */
export interface TypedDeployment {
  readonly file: string;
  readonly name: string;
  /** The scenario that it says it was made for. */
  readonly scenario?: string;
  readonly seat?: Side;
  readonly edge?: Edge;
  readonly posts: readonly Post[];
  /** The line of each post. */
  readonly lines: readonly (number | undefined)[];
}

const EXAMPLE = '"- { figure: Jarl, at: [18, 3] }"';

/** With no subject, its seat and figures are taken on trust. */
export function parseDeployment(source: Source, subject?: DeploymentSubject): TypedDeployment {
  return readYaml(source, (root) => {
    openAs("deployment", root, subject?.scenario);
    const fields = root.fields([...HEADER_KEYS, ...DEPLOYMENT_KEYS]);
    const entries = fields.placements.items().filter(({ given }) => given);
    if (entries.length === 0)
      fields.placements.refuse("no figure is placed", `list each under "placements:", like ${EXAMPLE}`);
    if (entries.length > MAX_FIGURES)
      fields.placements.refuse(`a side has at most ${MAX_FIGURES} figures`, "list each once");
    const names = subject?.warband.figures.map(({ name }) => name);
    const posts = entries.map((entry, index) => readPost(entry, names, index));
    for (const [index, { figure }] of posts.entries()) {
      if (figure !== NONE && posts.findIndex((post) => post.figure === figure) < index)
        entries[index].fault(`${names?.[figure]} is placed twice`, "remove one");
    }
    fields.warband.read(NAME);
    if (!subject) fields.seat.read(NAME);
    return {
      file: source.name,
      name: readTitle(fields, source.name).name,
      scenario: fields.scenario.read(NAME),
      seat: subject && readRole(fields.seat, subject.scenario.seats),
      edge: fields.edge.word(EDGES, "edge"),
      posts,
      lines: entries.map(({ line }) => line),
    };
  });
}

function readPost(entry: Part, names: readonly string[] | undefined, index: number): Post {
  if (entry.tree.kind !== "map") {
    entry.unfit(`write each placement like ${EXAMPLE}`);
    return { figure: NONE, x: 0, y: 0 };
  }
  const fields = entry.fields(["figure", "at", "facing", "onFoot"]);
  const name = fields.figure.required("give its name, as holmgang check lists it").read(NAME);
  const known = name === undefined ? undefined : matchWord(name, names ?? []);
  if (names && name !== undefined && known === undefined)
    fields.figure.fault(`the warband has no figure ${quoted(name)}`, suggestion(name, names));
  const at = fields.at.required("write [x, y], in inches from the west and south edges");
  return withoutBlanks({
    figure: names ? names.indexOf(known ?? "") : index,
    ...roundPoint((at.given && readPoint(at)) || { x: 0, y: 0 }),
    facing: readFacing(fields.facing),
    onFoot: fields.onFoot.read(YES_OR_NO) || undefined,
  });
}

/** A point of the compass, or degrees clockwise from north. */
function readFacing(part: Part): number | undefined {
  if (/\d/.test(part.text ?? "")) {
    const degrees = part.piece(part.text?.replace(/\s*(?:°|deg(?:rees)?)\s*$/i, "") ?? "").read(amount(-360, 360));
    return degrees === undefined ? undefined : roundFacing(degrees);
  }
  const point = part.word(COMPASS_POINTS, "facing");
  return point && 45 * COMPASS_POINTS.indexOf(point);
}

/** The text of a deployment's file. */
export function makeDeployment(
  { seat, edge, posts }: Deployment,
  { scenario, warband }: DeploymentSubject,
  title: { readonly name: string; readonly description: string },
): string {
  return makeYaml({
    version: FILE_VERSION,
    ruleset: scenario.ruleset,
    ...title,
    scenario: scenario.name,
    warband: warband.name,
    seat: scenario.seats[seat].role,
    edge,
    placements: posts
      .toSorted((one, other) => one.figure - other.figure)
      .map(({ figure, facing, onFoot, ...at }) => ({
        figure: warband.figures[figure].name,
        at: makePoint(at),
        facing: facing === undefined ? undefined : (COMPASS_POINTS[facing / 45] ?? facing),
        "on-foot": onFoot,
      })),
  });
}
