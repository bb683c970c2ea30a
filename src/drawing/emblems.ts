// What is drawn on a base besides its letters.

import { isSameSize } from "../games/common/board.ts";
import { extraWording, type Roster, type Wording } from "../games/common/wording.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import { lookUp } from "../text/words.ts";
import { element, INK, rounded, shifted, text } from "./svg.ts";

const SADDLE_COLOUR = "#9a6230";

export function isMount(wording: Wording, entry: RosterEntry): boolean {
  return extraWording(wording, entry)?.isRidden === true;
}

/** A rider stands on a mount's base. */
export function isMounted(wording: Wording, roster: Roster, { base, extra }: RosterEntry): boolean {
  return extra === undefined && roster.some((other) => isMount(wording, other) && isSameSize(other.base, base));
}

/** A brown ring just inside a rider's base. */
export function saddle(radius: number): string {
  return element("circle", {
    class: "mounted",
    r: radius - 2.2,
    fill: "none",
    stroke: SADDLE_COLOUR,
    "stroke-width": 3.4,
  });
}

/** Bars across a prisoner's base. */
export function bars(room: number): string {
  const d = [-0.3, 0, 0.3].map((across) => `M${rounded(across * room)} ${-room / 2}v${room}`).join("");
  return element("path", { class: "prisoner", d, stroke: "#7b7b7b", "stroke-width": 1.6, opacity: 0.85 });
}

export function isShown(wording: Wording, condition: string): boolean {
  return lookUp(wording.conditions, condition)?.mark !== "none";
}

/** The sign of a figure's chief condition, on the upper right of its base. One with no sign gets its initial. */
export function badge(wording: Wording, conditions: readonly string[], room: number): string {
  const badged = conditions.filter((condition) => lookUp(wording.conditions, condition)?.mark === undefined);
  if (badged.length === 0) return "";
  const signed = Object.entries(wording.conditions).find(([condition, { sign }]) => sign && badged.includes(condition));
  const sign = signed?.[1].sign ?? [...badged[0]][0]?.toUpperCase() ?? "?";
  return shifted(room / 2, -room / 2, [
    element("circle", { class: "condition", r: 5, fill: "#ffe94d", stroke: INK, "stroke-width": 0.8 }),
    text(sign, 0, 3, 8.5, { "text-anchor": "middle", "font-weight": "bold" }),
  ]);
}
