import { Document, visit } from "yaml";
import { CURLY_QUOTED } from "./yaml-syntax.ts";

/** A document as a person would type it: a line for each key, and one for each item of a list. */
export function makeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, node) {
      node.flow = typeof key === "number";
    },
    Scalar(_, node) {
      if (typeof node.value === "string" && CURLY_QUOTED.test(node.value)) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
