import { z } from "zod";
import { NONE } from "../state/game-state.ts";

/** Well beyond any table, in inches, so that a figure may run off one and a picture still has sane sizes. */
const FAR = 1000;

const coordinate = z.number().min(-FAR).max(FAR);

export const length = z.number().min(0).max(FAR);
/** In two steps, for the reason given at `Point`. */
export const point = z.object({ x: coordinate }).extend({ y: coordinate });
export const baseSize = z.union([z.object({ width: length, depth: length }), z.object({ diameter: length })]);
export const side = z.literal([0, 1]);
export const count = z.int().min(0);
export const dice = z.array(z.literal([1, 2, 3, 4, 5, 6], "a die shows a whole number from 1 to 6"));

export function both<Item extends z.ZodType>(item: Item): z.ZodTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}

export function figureId(figureCount: number): z.ZodType<number> {
  return z.number().refine((id) => Number.isInteger(id) && id >= 0 && id < figureCount, "no such figure");
}

export function figureOrNone(figureCount: number): z.ZodType<number> {
  return z.number().refine((id) => Number.isInteger(id) && id >= NONE && id < figureCount, "no such figure");
}

export function action<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}
