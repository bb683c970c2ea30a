import type { z } from "zod";
import type { Action } from "../rules/ruleset.ts";
import { feudalAction } from "./feudal/action.ts";
import { ravenfeastAction } from "./ravenfeast/action.ts";

/** For each ruleset, the shape of its actions in a game of so many figures. */
export const ACTION_SCHEMAS: Readonly<Record<string, (figureCount: number) => z.ZodType<Action>>> = {
  ravenfeast: ravenfeastAction,
  feudal: feudalAction,
};
