import { differenceBetween } from "../play/difference.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import { lookUp } from "../text/words.ts";
import { element, INK, rounded, shifted, text } from "./svg.ts";

const HIDE = "#9a6230";

/** How a figure looks that is no warrior: the colour of its base, and a sign in place of letters. */
interface Emblem {
  readonly fill: string;
  readonly sign: string;
}

const HORSE_HEAD = "M-5 8L-1 0L-6 2L-8 -1L-2 -6L-1 -9L1 -6.5Q8 -3 6.5 8z";

const EMBLEMS: Readonly<Record<string, Emblem>> = {
  mount: { fill: HIDE, sign: element("path", { d: HORSE_HEAD, fill: "#f3e2c4" }) },
  monk: { fill: "#5e554b", sign: element("path", { d: "M0 -6v12M-4 -2h8", stroke: "#fff", "stroke-width": 2.2 }) },
  captive: {
    fill: "#f08fc8",
    sign: element("path", { d: "M-5.5 4l-1 -8l3.7 3.5l2.8 -5.5l2.8 5.5l3.7 -3.5l-1 8z", fill: INK }),
  },
};

export function emblemOf(extra: string | undefined): Emblem | undefined {
  return extra === undefined ? undefined : lookUp(EMBLEMS, extra);
}

/** A rider stands on a mount's base. */
export function isMounted(roster: readonly RosterEntry[], { base, extra }: RosterEntry): boolean {
  return extra === undefined && roster.some((other) => other.extra === "mount" && !differenceBetween(other.base, base));
}

/** A brown ring just inside a rider's base. */
export function saddle(radius: number): string {
  return element("circle", { class: "mounted", r: radius - 2.2, fill: "none", stroke: HIDE, "stroke-width": 3.4 });
}

/** Bars across a prisoner's base. */
export function bars(room: number): string {
  const d = [-0.3, 0, 0.3].map((across) => `M${rounded(across * room)} ${-room / 2}v${room}`).join("");
  return element("path", { class: "prisoner", d, stroke: "#7b7b7b", "stroke-width": 1.6, opacity: 0.85 });
}

/** These pass in a moment, or change only a number. The report tells of them. */
const UNSHOWN: readonly string[] = ["blocked", "faithful", "heartened", "cursed", "banner"];

export function isShown(condition: string): boolean {
  return !UNSHOWN.includes(condition);
}

/** In the order that they claim the badge. */
const SIGNS: Readonly<Record<string, string>> = { fleeing: "!", unconscious: "Z", prone: "↓" };

/** The sign of a figure's chief condition, on the upper right of its base. One with no sign gets its initial. */
export function badge(conditions: readonly string[], room: number): string {
  const others = conditions.filter((condition) => isShown(condition) && condition !== "shieldwall");
  const chief = Object.keys(SIGNS).find((condition) => others.includes(condition)) ?? others.at(0);
  if (chief === undefined) return "";
  const sign = lookUp(SIGNS, chief) ?? [...chief][0]?.toUpperCase() ?? "?";
  return shifted(room / 2, -room / 2, [
    element("circle", { class: "condition", r: 5, fill: "#ffe94d", stroke: INK, "stroke-width": 0.8 }),
    text(sign, 0, 3, 8.5, { "text-anchor": "middle", "font-weight": "bold" }),
  ]);
}
