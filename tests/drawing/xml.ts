export interface Node {
  readonly name: string;
  readonly attributes: Record<string, string>;
  readonly children: Node[];
  text: string;
}

const CHARACTERS = /^[\t\n\r\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]*$/u;
const TOKEN = /<(\/?)([\w:]+)((?: [\w:-]+="[^"<]*")*)(\/?)>|([^<]+)|</g;
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

function unescaped(text: string): string {
  return text.replace(/&#?\w*;?/g, (entity) => ENTITIES[entity] ?? fail(`the entity ${entity}`));
}

function fail(what: string): never {
  throw new Error(`not well-formed: ${what}`);
}

/** A strict reader for the little of XML that the pictures use. */
export function parseXml(xml: string): Node {
  if (!CHARACTERS.test(xml)) fail("a character that XML forbids");
  const open: Node[] = [{ name: "", attributes: {}, children: [], text: "" }];
  for (const [token, closing, name, attributes, empty, text] of xml.matchAll(TOKEN)) {
    const parent = open[open.length - 1];
    if (text !== undefined) parent.text += unescaped(text);
    else if (name === undefined || (closing && open.pop()?.name !== name)) fail(token);
    else if (!closing) {
      const pairs = [...attributes.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, key, value]) => [key, unescaped(value)]);
      const node = { name, attributes: Object.fromEntries(pairs), children: [], text: "" };
      if (Object.keys(node.attributes).length < pairs.length) fail(`a repeated attribute in ${token}`);
      parent.children.push(node);
      if (!empty) open.push(node);
    }
  }
  return open.length === 1 && open[0].children.length === 1 ? open[0].children[0] : fail("an unclosed element");
}

export function descendants(node: Node): Node[] {
  return node.children.flatMap((child) => [child, ...descendants(child)]);
}

export function ofClass(node: Node, name: string): Node[] {
  return descendants(node).filter(({ attributes }) => attributes.class?.split(" ").includes(name));
}

/** All the words that show. */
export function wordsIn(node: Node): string {
  return descendants(node)
    .filter(({ name }) => name === "text")
    .map(({ text }) => text)
    .join(" ");
}

/** The ids that a picture uses without defining them. */
export function danglingIds(root: Node): string[] {
  const nodes = descendants(root);
  const used = nodes.flatMap(({ attributes }) => [
    ...Object.values(attributes).flatMap((value) => value.match(/^url\(#(.*)\)$/)?.[1] ?? []),
    ...(attributes["xlink:href"] ? [attributes["xlink:href"].slice(1)] : []),
  ]);
  const defined = new Set(nodes.map(({ attributes }) => attributes.id));
  return used.filter((id) => !defined.has(id));
}
