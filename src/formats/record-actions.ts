import type { z } from "zod";
import { feudalAction } from "../games/feudal/files/action.ts";
import { ravenfeastAction } from "../games/ravenfeast/files/action.ts";
import type { Action } from "../rules/ruleset.ts";

/** For each ruleset, the shape of its actions in a game of so many figures. */
export const ACTION_SCHEMAS: Readonly<Record<string, (figureCount: number) => z.ZodType<Action>>> = {
  ravenfeast: ravenfeastAction,
  feudal: feudalAction,
};
