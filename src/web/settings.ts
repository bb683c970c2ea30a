import { CENTIMETRES, INCHES, type Tape } from "../session/tape.ts";
import { type Edge, facingFrom } from "../table/table.ts";

export interface Settings {
  readonly metric: boolean;
  readonly quick: boolean;
  readonly asksAll: boolean;
  /** Table mode, and its two choices: whose dice, and where the player sits. */
  readonly miniatures: boolean;
  readonly ownDice: boolean;
  readonly edge: Edge;
}

export function tapeOf({ metric }: Settings): Tape {
  return metric ? CENTIMETRES : INCHES;
}

export function lengthIn(settings: Settings, length: number): string {
  return tapeOf(settings).words(length);
}

const FRACTIONS: Readonly<Record<string, number>> = { "¼": 0.25, "½": 0.5, "¾": 0.75 };

/** The rules speak in inches. This puts every length in a sentence into the player's unit. */
export function inUnits(settings: Settings, text: string): string {
  if (!settings.metric) return text;
  return text.replace(/(?=[\d¼½¾])(\d*(?:\.\d+)?)([¼½¾]?)"/g, (_, whole, part) =>
    lengthIn(settings, Number(whole) + (FRACTIONS[part] ?? 0)),
  );
}

/** The facing that is drawn straight up the screen. */
export function upOf({ miniatures, edge }: Settings): number {
  return miniatures ? facingFrom(edge) : 0;
}
