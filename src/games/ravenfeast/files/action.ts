import { z } from "zod";
import { action, figureId, point } from "../../../parsing/record-values.ts";
import { EDGES } from "../../../table/table.ts";
import type { RavenfeastAction } from "../rules/action.ts";
import { SPELLS } from "../rules/data.ts";

/** The shape of an action in a game of so many figures. Whether it is legal is for the rules to say. */
export function ravenfeastAction(figureCount: number): z.ZodType<RavenfeastAction> {
  const figure = figureId(figureCount);
  const figures = z.array(figure).max(figureCount);
  const stride = { figure, path: z.array(point), facing: z.number() };
  return z.discriminatedUnion("type", [
    action("pick-edge", { edge: z.enum(EDGES) }),
    action("deploy", { placements: z.array(point.extend({ figure, facing: z.number() })).max(figureCount) }),
    action("order", { goFirst: z.boolean() }),
    action("dissolve", { figures }),
    action("move", stride),
    action("hold", { figure }),
    action("form-wall", { figures, strides: z.array(z.object(stride)).max(figureCount) }),
    action("join-wall", stride),
    action("wall-move", { figure, distance: z.number() }),
    action("wall-about", { figure }),
    action("end-movement", {}),
    action("groups", { choices: z.array(z.object({ figure, chief: figure })).max(figureCount) }),
    action("cast", { spell: z.enum(SPELLS), target: figure, to: point.optional() }),
    action("shoot", { target: figure }),
    action("pass", {}),
    action("spears", { figures }),
    action("strike", { face: figure.optional(), targets: z.array(figure) }),
  ]);
}
