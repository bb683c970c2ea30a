// What a saved game holds besides its record.
import { z } from "zod";
import type { GameRecord } from "../formats/record.ts";
import { baseSize, count, figureId, point, side } from "../parsing/record-values.ts";
import { SIDES } from "../state/side.ts";
import { EDGES } from "../table/table.ts";
import type { NamedDeployment } from "./deployments.ts";
import type { PlacedFigure } from "./prompt.ts";
import type { RealTable } from "./real-table.ts";

export interface SessionState {
  /** The step at which each of a person's orders began. Undo goes back to the last. */
  readonly undoMarks: readonly number[];
  readonly isPaused: boolean;
  /** In table mode, what he has confirmed of his real table. */
  readonly table?: RealTable;
  /** The phase that the adviser has been asked to finish. */
  readonly delegated?: string;
  readonly proposal?: NamedDeployment;
  /** The deployment as he has arranged it so far, if he has changed the one that he was offered. */
  readonly arranged?: readonly PlacedFigure[];
  /** How many steps were left when a change of the rules last cut the game short. */
  readonly cutShortAt?: number;
}

function tableSchema({ roster, scene }: GameRecord): z.ZodType<RealTable> {
  const figure = figureId(roster.length);
  const piece = point.extend({
    id: figure,
    facing: z.number(),
    presence: z.enum(["reserve", "table", "dead", "fled", "left", "taken"]),
    base: baseSize,
    wounds: count,
    conditions: z.array(z.string()),
  });
  return z.object({
    pieces: z.array(piece).length(roster.length),
    tokens: z
      .array(z.object({ at: point.optional(), carrier: figure.optional() }))
      .length(scene.markers.length + SIDES.length),
    unsure: z.array(figure),
    ticked: z.array(z.union([z.object({ figure }), z.object({ token: count })])),
  });
}

export function sessionStateSchema(record: GameRecord): z.ZodType<SessionState> {
  // A figure that is being arranged may be anywhere, even off the table.
  const placement = z.object({
    figure: figureId(record.roster.length),
    x: z.number(),
    y: z.number(),
    facing: z.number().optional(),
    onFoot: z.boolean().optional(),
  });
  const deployment = z.object({ seat: side, edge: z.enum(EDGES), posts: z.array(placement) });
  return z.object({
    undoMarks: z.array(count),
    isPaused: z.boolean(),
    table: tableSchema(record).optional(),
    delegated: z.string().optional(),
    proposal: z.object({ name: z.string(), deployment }).optional(),
    arranged: z.array(placement).optional(),
    cutShortAt: count.optional(),
  });
}
