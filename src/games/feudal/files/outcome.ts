import { z } from "zod";
import { both, count, figureId } from "../../../parsing/record-values.ts";
import type { Aftermath } from "../rules/outcome.ts";

export function outcomeFields(figureCount: number): { aftermath: z.ZodType<Aftermath | undefined> } {
  const figure = figureId(figureCount);
  const aftermath = z.object({
    lootDice: both(count),
    casualties: z.array(z.object({ figure, by: figure.nullable() })),
    prisoners: z.array(z.object({ figure, delivered: z.boolean() })),
    bannerLeft: both(z.boolean()),
    healer: both(z.boolean()),
  });
  return { aftermath: aftermath.optional() };
}
