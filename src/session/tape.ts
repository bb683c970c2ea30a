import { inches } from "../text/words.ts";

/** A tape measure. */
export interface Tape {
  /** The finest length that a player is asked to measure, in inches. */
  readonly step: number;
  /** A length in inches, as it is read off this tape. */
  words(length: number): string;
}

/** Files count 2.5 cm to the inch, as rulebooks do. A real tape does not. */
const CM_AN_INCH = 2.54;

export const INCHES: Tape = { step: 0.25, words: inches };

export const CENTIMETRES: Tape = {
  step: 0.5 / CM_AN_INCH,
  words: (length) => `${(length * CM_AN_INCH).toFixed(1)} cm`,
};
