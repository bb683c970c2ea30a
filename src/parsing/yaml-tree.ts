import { isAlias, isMap, isScalar, type Pair, type ParsedNode, type Scalar } from "yaml";
import { type Part, readWhole } from "./part.ts";
import { quoted } from "./problem.ts";
import { MAX_FILE_BYTES, type Source } from "./source.ts";
import { normalised } from "./spelling.ts";
import { type MapEntry, type Tree, textTree } from "./tree.ts";
import { CURLY_QUOTED, parseSyntax } from "./yaml-syntax.ts";

const NOTHING = /^(?:~|null|Null|NULL)$/;
const PLAIN_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|seq|map|merge)$/;
const LONE_WORD_FIX =
  'inside { } a comma ends a value, so write "key: value", 1.5 for 1,5, a list in [ ] and a name in quotes';
/** The keys whose values are a user's own words. */
const FREE_TEXT_KEYS = ["name", "description", "figure", "terrain", "role"];

/** Reads a YAML or JSON file, and throws all its faults together. */
export function readYaml<Value>(source: Source, read: (root: Part) => Value): Value {
  return readWhole(parseTree(source), source.name, read);
}

/** The tree of a YAML or JSON file, with its aliases and `<<` merges resolved. */
export function parseTree(source: Source): Tree {
  const { root, lineAt, refuse } = parseSyntax(source);
  const anchors = new Map<string, { tree: Tree; size: number }>();
  // Roughly the characters read so far, were every alias written out.
  let size = 0;
  let repeated = 0;

  function convert(node: ParsedNode | null, key = ""): Tree {
    if (node === null) return { kind: "empty" };
    const [offset] = node.range;
    if (isAlias(node)) return repeat(node.source, offset);
    if (node.tag && !PLAIN_TAG.test(node.tag)) {
      refuse(offset, `the YAML tag ${quoted(node.tag)} is not allowed`, 'put text that starts with "!" in quotes');
    }
    const sizeBefore = size++;
    const line = lineAt(offset);
    let tree: Tree;
    if (isScalar(node)) {
      size += node.source.length;
      tree = textTree(node.type === "PLAIN" ? plainTextOf(node, key) : node.source, line);
    } else if (isMap(node)) {
      tree = { kind: "map", line, entries: entriesOf(node.items) };
    } else {
      tree = { kind: "list", line, items: node.items.map((item) => convert(item)) };
    }
    if (node.anchor) anchors.set(node.anchor, { tree, size: size - sizeBefore });
    return tree;
  }

  function repeat(name: string, offset: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor) {
      const cause = `the alias ${quoted(`*${name}`)} has no finished anchor before it`;
      return refuse(offset, cause, 'put text that starts with "*" in quotes');
    }
    size += anchor.size;
    repeated += anchor.size;
    if (repeated > MAX_FILE_BYTES) refuse(offset, "YAML aliases expand to over 1 MB", "use fewer aliases");
    return { ...anchor.tree, line: lineAt(offset) };
  }

  function entriesOf(pairs: readonly Pair<ParsedNode, ParsedNode | null>[]): MapEntry[] {
    const entries: MapEntry[] = [];
    const inherited: (readonly MapEntry[])[] = [];
    for (const pair of pairs) {
      const [offset] = pair.key.range;
      const key = convert(pair.key);
      if (key.kind !== "text") return refuse(offset, "a key must be a word", 'write "key: value"');
      // With a colon in it, it is told as an unknown key.
      if (pair.value === null && !key.text.includes(":"))
        refuse(offset, `${quoted(key.text)} stands alone`, LONE_WORD_FIX);
      const value = convert(pair.value, key.text);
      if (key.text !== "<<") {
        entries.push({ key: key.text, line: key.line, value });
        continue;
      }
      for (const parent of value.kind === "list" ? value.items : [value]) {
        inherited.push(parent.kind === "map" ? parent.entries : refuse(offset, '"<<" can merge only keys and values'));
      }
    }
    return inherited.length === 0 ? entries : merged([entries, ...inherited]);
  }

  return convert(root);
}

/** What was meant by a value that YAML sees no quotes round. */
function plainTextOf({ source, comment }: Scalar.Parsed, key: string): string {
  if (NOTHING.test(source)) return "";
  // To YAML, "Hill #1" and "Hill #2" are both "Hill".
  const number = /^(\d+) *(?:$|#|\n)/.exec(comment ?? "")?.[1];
  if (number && source !== "" && FREE_TEXT_KEYS.includes(normalised(key))) return `${source} #${number}`;
  return CURLY_QUOTED.exec(source)?.[1] ?? source;
}

/** An earlier layer hides the same key in a later one. */
function merged(layers: readonly (readonly MapEntry[])[]): MapEntry[] {
  const taken = new Set<string>();
  return layers.flatMap((layer) => {
    const shown = layer.filter(({ key }) => !taken.has(normalised(key)));
    for (const { key } of shown) taken.add(normalised(key));
    return shown;
  });
}
