import { z } from "zod";
import { action, count, figureId, point } from "../../../parsing/record-values.ts";
import { EDGES } from "../../../table/table.ts";
import type { FeudalAction } from "../rules/action.ts";

/** The shape of an action in a game of so many figures. Whether it is legal is for the rules to say. */
export function feudalAction(figureCount: number): z.ZodType<FeudalAction> {
  const figure = figureId(figureCount);
  const figures = z.array(figure).max(figureCount);
  const flag = z.boolean().optional();
  return z.discriminatedUnion("type", [
    action("pick-edge", { edge: z.enum(EDGES) }),
    action("deploy", { placements: z.array(point.extend({ figure, onFoot: flag })).max(figureCount) }),
    action("hide", { building: count }),
    action("answer", { yes: z.boolean() }),
    action("heroic", { figures, tune: figure.optional() }),
    action("move", {
      figure,
      path: z.array(point),
      dismount: flag,
      mount: flag,
      charge: figure.optional(),
      engage: figures.optional(),
    }),
    action("hold", { figure }),
    action("done", {}),
    action("preach", { target: figure.optional() }),
    action("shoot", { figure, target: figure, weapon: z.string() }),
    action("dash", { figure }),
    action("fights", { fights: z.array(figures).max(figureCount) }),
    action("weapon", { weapon: z.string() }),
    action("reroll", { die: count.optional() }),
    action("power", { raises: z.array(count) }),
    action("blows", { blows: z.array(z.object({ by: figure, target: figure, mount: z.boolean() })) }),
    action("push", { figures }),
  ]);
}
