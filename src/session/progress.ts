// What a saved game holds besides its record.
import { z } from "zod";
import { count, figureId, side } from "../formats/record-values.ts";
import { EDGES } from "../table/table.ts";
import type { Proposal } from "./deployments.ts";
import type { Placement } from "./prompt.ts";

export interface Progress {
  /** The step at which each of a person's orders began. Undo goes back to the last. */
  readonly undoMarks: readonly number[];
  readonly isPaused: boolean;
  /** The first step that the miniatures do not yet show. */
  readonly unticked: number;
  /** The phase that the adviser has been asked to finish. */
  readonly delegated?: string;
  readonly proposal?: Proposal;
  /** A deployment that is being arranged. */
  readonly arranged?: readonly Placement[];
}

export function progressSchema(figureCount: number): z.ZodType<Progress> {
  // A figure that is being arranged may be anywhere, even off the table.
  const placement = z.object({
    figure: figureId(figureCount),
    x: z.number(),
    y: z.number(),
    facing: z.number().optional(),
    onFoot: z.boolean().optional(),
  });
  const deployment = z.object({ seat: side, edge: z.enum(EDGES), posts: z.array(placement) });
  return z.object({
    undoMarks: z.array(count),
    isPaused: z.boolean(),
    unticked: count,
    delegated: z.string().optional(),
    proposal: z.object({ name: z.string(), deployment }).optional(),
    arranged: z.array(placement).optional(),
  });
}
