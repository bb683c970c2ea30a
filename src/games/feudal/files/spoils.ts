import { z } from "zod";
import { withoutBlanks } from "../../../parsing/blanks.ts";
import type { Part } from "../../../parsing/part.ts";
import { makeRole, readRole, roleAsSide } from "../../../parsing/roles.ts";
import { oneOf } from "../../../parsing/spelling.ts";
import { whole } from "../../../parsing/values.ts";
import type { Seat } from "../../../state/scenario.ts";
import type { Both, Side } from "../../../state/side.ts";
import type { Spoil } from "../rules/scenario.ts";

const SETTINGS = ["role", "atLeast", "dice"] as const;
const SETTINGS_OF: Readonly<Record<Spoil["for"], readonly (typeof SETTINGS)[number][]>> = {
  winning: ["dice"],
  captive: ["dice"],
  markers: ["role"],
  "markers-kept": ["role", "atLeast", "dice"],
};
const CAUSES = Object.keys(SETTINGS_OF) as Spoil["for"][];

export const LOOT_DICE = whole(0, 10, "use a number of dice from 0 to 10");
const MAX_SPOILS = 10;
const AT_LEAST = whole(1, 50);

/** What the spoils must agree with. */
interface Context {
  readonly seats: Both<Seat>;
  readonly markers: number;
  readonly hasMarkerValues: boolean;
  readonly hasCaptive: boolean;
}

export function readSpoils(list: Part, context: Context): Spoil[] | undefined {
  if (!list.given) return undefined;
  const parts = list.items().filter(({ given }) => given);
  if (parts.length > MAX_SPOILS) list.fault(`a scenario has at most ${MAX_SPOILS} spoils`, "remove some");
  return parts.slice(0, MAX_SPOILS).flatMap((part) => readSpoil(part, context) ?? []);
}

export function makeSpoil(spoil: Spoil, seats: Both<Seat>): unknown {
  return withoutBlanks({
    for: spoil.for,
    role: "side" in spoil ? makeRole(spoil.side, seats) : undefined,
    "at-least": "atLeast" in spoil ? spoil.atLeast : undefined,
    dice: "dice" in spoil ? spoil.dice : undefined,
  });
}

/** Reads back what `makeSpoil` wrote, sound or not. */
export function spoilDraft(role: z.ZodType<Side>): z.ZodType<Spoil> {
  const dice = z.number();
  return z.union([
    z.strictObject({ for: z.enum(["winning", "captive"]), dice }),
    z.strictObject({ for: z.literal("markers"), role }).transform(roleAsSide),
    z.strictObject({ for: z.literal("markers-kept"), role, atLeast: z.number(), dice }).transform(roleAsSide),
  ]);
}

function readSpoil(part: Part, context: Context): Spoil | undefined {
  if (part.tree.kind !== "map") return part.unfit('write each like "- { for: winning, dice: 2 }"');
  const fields = part.fields(["for", ...SETTINGS]);
  const cause = fields.for.required(`say what gives loot: ${oneOf(CAUSES)}`).word(CAUSES, "kind of spoils");
  const side = readRole(fields.role, context.seats);
  const atLeast = fields.atLeast.read(AT_LEAST) ?? 1;
  const dice = fields.dice.read(LOOT_DICE) ?? 1;
  if (!cause) return undefined;
  for (const key of SETTINGS.filter((each) => fields[each].given && !SETTINGS_OF[cause].includes(each))) {
    fields[key].fault(`${fields[key].label} does not go with ${cause}`, "remove it");
  }
  if (cause === "captive" && !context.hasCaptive) part.fault("there is no captive", 'add "captive-of: ROLE"');
  if (cause === "winning" || cause === "captive") return { for: cause, dice };
  fields.role.required("say which side gains by the markers");
  if (cause === "markers") {
    if (!context.hasMarkerValues) part.fault("no markers have values", "add markers and marker-values");
    return side === undefined ? undefined : { for: cause, side };
  }
  if (atLeast > context.markers) {
    part.fault(`${atLeast} cannot be kept of ${context.markers} markers`, "add markers, or lower at-least");
  }
  return side === undefined ? undefined : { for: cause, side, atLeast, dice };
}
