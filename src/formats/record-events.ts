import { z } from "zod";
import { baseSize, count, dice, figureId, figureOrNone, point, side } from "../parsing/record-values.ts";
import type { GameEvent } from "../state/event.ts";
import { EDGES } from "../table/table.ts";

type EventSchemas = {
  readonly [Type in GameEvent["type"]]: z.ZodType<Omit<Extract<GameEvent, { type: Type }>, "type">>;
};

/**
 * A list of events that name only figures and markers that exist. With `skipUnknown`, a type of event
 * that only other rules know is left out, and the rest can still be shown.
 */
export function eventList(figureCount: number, markerCount: number, skipUnknown: boolean): z.ZodType<GameEvent[]> {
  const schemas = eventSchemas(figureCount, markerCount);
  const isKnown = (type: string): type is GameEvent["type"] => Object.hasOwn(schemas, type);
  const event = z.looseObject({ type: z.string() }).transform((raw, context): GameEvent[] => {
    const { type } = raw;
    if (!isKnown(type)) {
      if (!skipUnknown) context.addIssue({ code: "custom", path: ["type"], message: "no such type of event" });
      return [];
    }
    const parsed = schemas[type].safeParse(raw);
    if (parsed.success) return [{ type, ...parsed.data } as GameEvent];
    for (const { path, message } of parsed.error.issues) context.addIssue({ code: "custom", path, message });
    return [];
  });
  return z.array(event).transform((events) => events.flat());
}

function eventSchemas(figureCount: number, markerCount: number): EventSchemas {
  const figure = figureId(figureCount);
  const anyone = figureOrNone(figureCount);
  const figures = z.array(figure).max(figureCount);
  const word = z.string();
  return {
    turn: z.object({ turn: count }),
    phase: z.object({ phase: word }),
    first: z.object({ side }),
    edge: z.object({ side, edge: z.enum(EDGES) }),
    placed: z.object({ figure, at: point, facing: z.number() }),
    moved: z.object({ figure, manner: word, path: z.array(point), facing: z.number(), engages: figures }),
    based: z.object({ figure, base: baseSize }),
    spent: z.object({ figure, store: word, points: count, results: dice.optional() }),
    fought: z.object({ figures, winners: figures, hits: count }),
    rolled: z.object({
      side,
      purpose: word,
      figure: anyone,
      against: anyone,
      low: z.int(),
      high: z.int(),
      total: z.int().optional(),
      isReroll: z.boolean().optional(),
      results: dice,
    }),
    declared: z.object({ figure, act: word, target: anyone }),
    wounded: z.object({ figure, by: anyone, woundsLeft: z.int() }),
    removed: z.object({ figure, presence: z.enum(["reserve", "table", "dead", "fled", "left", "taken"]), rule: word }),
    condition: z.object({ figures, condition: word, on: z.boolean() }),
    marker: z.object({
      marker: count.lt(markerCount, "no such marker"),
      change: z.enum(["taken", "dropped", "carried-off"]),
      figure,
      at: point,
    }),
    scored: z.object({ side, for: word, points: z.number(), total: z.number() }),
    ended: z.object({ winner: side.nullable(), reason: word }),
  };
}
