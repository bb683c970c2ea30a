import type { Action } from "../../rules/ruleset.ts";

/** One question of a form. */
export interface FormRow {
  readonly label: string;
  readonly options: readonly string[];
  /** The option that it starts with. */
  readonly usual: number;
}

/** A decision with too many answers to list, put as a few small questions. What it makes may be illegal. */
export interface Form<A extends Action = Action> {
  readonly rows: readonly FormRow[];
  actionOf(picks: readonly number[]): A;
}

/** A form that says yes or no for each of some figures. */
export function formOfSome<A extends Action>(
  ids: readonly number[],
  nameOf: (id: number) => string,
  options: readonly [no: string, yes: string],
  actionOf: (figures: number[]) => A,
): Form<A> {
  return {
    rows: ids.map((id) => ({ label: nameOf(id), options, usual: 0 })),
    actionOf: (picks) => actionOf(ids.filter((_, row) => picks[row] === 1)),
  };
}
