import { Document, visit } from "yaml";

/** A document as a person would type it: a line for each key, and one for each item of a list. */
export function makeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, node) {
      node.flow = typeof key === "number";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
