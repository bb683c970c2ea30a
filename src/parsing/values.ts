import { type ZodType, z } from "zod";
import { roundLength } from "../geometry/point.ts";
import { MAX_NAME_LENGTH, MAX_TABLE_SIDE } from "./limits.ts";
import type { Part } from "./part.ts";
import { plainText } from "./problem.ts";
import { normalised } from "./spelling.ts";

/** A number and whatever follows it. A comma is a decimal point only where it cannot be marking thousands. */
const NUMBER = /^([+-]?(?:\d+(?:\.\d*|,\d{1,2}(?!\d))?|\.\d+)(?:e[+-]?\d+)?) ?(\D*)$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:[, ]\d{3})+(?=\D*$)/;
/** "1.500" is one and a half in English, and fifteen hundred in German. No program writes the last nought. */
const DOT_OR_THOUSANDS = /^\D?[1-9]\d{0,2}\.\d\d0(?!\d)/;
const FRACTION = /^(\d*) ?(?:([¼½¾])|(?<!\d)([1-3])\/([24])(?!\d))/;
const FEET_AND_INCHES = /^(\d+) ?(?:['’′]|ft) ?(\d.*)$/;
const MAX_NUMBER_LENGTH = 40;

const INCHES_IN: readonly (readonly [RegExp, number])[] = [
  [/^(?:|["”“″]|['’′]{2}|in\.?|ins|inch|inches)$/, 1],
  [/^cms?$/, 1 / 2.5],
  [/^mm$/, 1 / 25],
  [/^m$/, 100 / 2.5],
  [/^(?:['’′]|ft\.?|foot|feet)$/, 12],
];

function splitNumber(typed: string): { amount: number; unit: string } {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^[“‘](.*)[”’]$/, "$1")
    .replace(/^[−–]/, "-")
    .replace(FRACTION, (_, whole: string, sign: string | undefined, top: string, bottom: string) =>
      String(Number(whole) + (sign ? ("¼½¾".indexOf(sign) + 1) / 4 : Number(top) / Number(bottom))),
    );
  const found = text.length > MAX_NUMBER_LENGTH ? null : NUMBER.exec(text);
  // Adding zero turns -0 into 0, as JSON would.
  return found ? { amount: Number(found[1].replace(",", ".")) + 0, unit: found[2] } : { amount: Number.NaN, unit: "" };
}

function toNumber(text: string): number {
  const { amount, unit } = splitNumber(text.replace(/^£/, ""));
  return /^(?:|\+|pts?\.?|points?|£|pounds?)$/.test(unit) ? amount : Number.NaN;
}

function toWhole(text: string): number {
  const value = toNumber(text.replace(/^£/, "").replace(THOUSANDS, (digits) => digits.replace(/\D/g, "")));
  // "1.000" is one in English and a thousand in German.
  return Number.isInteger(value) && !/\.\d{3}\s*$/.test(text) ? value : Number.NaN;
}

function inchesIn(unit: string): number {
  return INCHES_IN.find(([pattern]) => pattern.test(unit))?.[1] ?? Number.NaN;
}

function toInches(text: string): number {
  const [, feet, rest] = FEET_AND_INCHES.exec(text.trim()) ?? [];
  const { amount, unit } = splitNumber(rest ?? text);
  const inches = inchesIn(unit);
  if (feet) return inches === 1 ? 12 * Number(feet) + amount : Number.NaN;
  return inches === 1 ? amount : roundLength(amount * inches);
}

function bounded(convert: (text: string) => number, min: number, max: number, fix: string): ZodType<number, string> {
  return z.string(fix).transform(convert).pipe(z.number(fix).min(min, fix).max(max, fix));
}

export function whole(
  min: number,
  max: number,
  fix = `use a whole number from ${min} to ${max}`,
): ZodType<number, string> {
  return bounded(toWhole, min, max, fix);
}

export function amount(min: number, max: number): ZodType<number, string> {
  const fix = `use a finite number from ${min} to ${max}`;
  const isPlain = (text: string): boolean => !DOT_OR_THOUSANDS.test(text) && !THOUSANDS.test(text);
  const typed = z
    .string(fix)
    .refine(isPlain, "write it with no mark between thousands, and no nought to end a decimal");
  return typed.pipe(bounded(toNumber, min, max, fix));
}

/** For a stat, where "+1" would be meant as one better, and be read as 1. */
export function absolute(schema: ZodType<number, string>): ZodType<number, string> {
  const fix = "write the number that it comes to, not the change";
  return z
    .string("write a number")
    .refine((text) => !/^\s*\+/.test(text), fix)
    .pipe(schema);
}

/** In inches, whatever unit was typed. */
export function length(
  min: number,
  max: number,
  fix = `use a finite length from ${min}" to ${max}"`,
): ZodType<number, string> {
  return bounded(toInches, min, max, fix);
}

export const YES_OR_NO: ZodType<boolean> = z
  .string("use yes or no")
  .transform(normalised)
  .pipe(z.stringbool({ error: "use yes or no" }));

function tidy(text: string): string {
  return plainText(text).replace(/\s+/g, " ").trim().normalize("NFC");
}

export const NAME: ZodType<string> = z
  .string("write a name, in quotes if it has brackets or a colon")
  .transform(tidy)
  .refine((name) => name !== "", "write a name")
  .refine((name) => name.length <= MAX_NAME_LENGTH, `a name has at most ${MAX_NAME_LENGTH} characters`)
  .refine((name) => !(name in Object.prototype), "that name is reserved; choose another");

const MAX_DESCRIPTION_LENGTH = 10_000;

/** Text that keeps its line breaks. */
export const DESCRIPTION: ZodType<string> = z
  .string("write some text, in quotes if it has brackets or a colon")
  .max(MAX_DESCRIPTION_LENGTH, `a description has at most ${MAX_DESCRIPTION_LENGTH} characters`)
  .transform((text) => text.split("\n").map(tidy).join("\n").trim());

const MAX_WORDS = 100;

/** The words of a list that is typed as `[a, b]`, `a, b` or `none`. */
export function itemsOf(part: Part): Part[] {
  if (normalised(part.text ?? "") === "none") return [];
  const items = part.items().flatMap((item) => item.text?.split(/[,;]/).map((text) => item.piece(text.trim())) ?? item);
  if (items.length <= MAX_WORDS) return items;
  part.fault(`${part.label} has over ${MAX_WORDS} entries`, "name each once");
  return [];
}

/** A list of known words, in the order they are known. */
export function readWords<Word extends string>(part: Part, known: readonly Word[], noun: string): Word[] | undefined {
  if (!part.given) return undefined;
  const words = new Set(itemsOf(part).map((item) => item.word(known, noun)));
  return known.filter((word) => words.has(word));
}

interface Size {
  readonly width: number;
  readonly depth: number;
}

/** A width and a depth, typed as `{ width, depth }`, `[36, 48]` or `36x48`. */
export function readSize(part: Part, side: ZodType<number>, fix: string): Size | undefined {
  if (!part.given) return undefined;
  const sides = sidesOf(part, fix);
  if (sides.length !== 2 || (part.tree.kind !== "map" && sides.some(({ given }) => !given))) return part.unfit(fix);
  const [width, depth] = sides.map((each) => each.read(side));
  return width === undefined || depth === undefined ? undefined : { width, depth };
}

function sidesOf(part: Part, fix: string): Part[] {
  if (part.tree.kind === "map") return Object.values(part.fields(["width", "depth"])).map((side) => side.required(fix));
  const sides = part.text?.split(/[x×*]|by/i, 3).map((text) => part.piece(text.trim())) ?? part.items();
  // In "25x50mm" and "4ft x 6" the one unit serves both sides, but in "3ft x 36" it does not.
  const unit = sides.map(({ text }) => splitNumber(text ?? "").unit).find((each) => each !== "") ?? "";
  return sides.map((side) => {
    const typed = splitNumber(side.text ?? "");
    const shares = typed.unit === "" && typed.amount * inchesIn(unit) <= MAX_TABLE_SIDE;
    return shares ? side.piece(side.text + unit) : side;
  });
}
