/** How the table editor shows one key of a scenario, or of something in it. */
export type Field = { readonly key: string; readonly label: string; readonly help?: string } & (
  | { readonly kind: "text" | "switch" | "area" | "points" }
  /** A number for each marker, or none at all. */
  | { readonly kind: "numbers" }
  /** With `none`, it may be left out, and that is what it then means. */
  | { readonly kind: "number" | "side"; readonly none?: string }
  | { readonly kind: "choice"; readonly items: readonly (readonly [string, string])[]; readonly none?: string }
  /** Some keys that are there together or not at all. */
  | ({ readonly kind: "group" } & Omit<Variant, "label">)
  /** Entries that are told apart by their key `for`. */
  | { readonly kind: "list"; readonly variants: Readonly<Record<string, Variant>> }
);

export interface Variant {
  readonly label: string;
  /** What a new one starts as. */
  readonly blank: object;
  readonly fields: readonly Field[];
}

/** The keys that one game adds to a scenario, and to each of its seats. */
export interface ScenarioFields {
  readonly scenario: readonly Field[];
  readonly seat: readonly Field[];
}
