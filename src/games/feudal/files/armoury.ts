import type { ZodType } from "zod";
import type { Part } from "../../../parsing/part.ts";
import { normalised } from "../../../parsing/spelling.ts";
import { DESCRIPTION, length, readWords, whole } from "../../../parsing/values.ts";
import { describeEffects, type EffectFormat, makeEffect, readEffects } from "../../common/ability-format.ts";
import type { Changes } from "../rules/abilities/effects.ts";
import { EQUIPMENT_ENTRIES, type Equipment, type EquipmentKind } from "../rules/abilities/equipment.ts";
import { EQUIPMENT, isMissile, STOCK_EQUIPMENT, STOCK_WEAPONS, WEAPON_RULES, type Weapon } from "../rules/armoury.ts";
import type { FeudalData } from "../rules/data.ts";
import { readCatalogue } from "./catalogue.ts";
import { RATING } from "./troops.ts";

export const PRICE = whole(0, 1000);
const BONUS = whole(-5, 5);
const RANGE = length(1, 144);
const RANGE_PER_STRENGTH = length(1, 12);
const PENALTY = whole(0, 5);
const SLOWING = length(0, 12);

/** The equipment that has numbers other than its price. */
const ARMOUR = EQUIPMENT.filter((kind) => EQUIPMENT_ENTRIES[kind].armour);

export function readWeapons(
  part: Part,
  format: EffectFormat<Changes>,
  skills: readonly string[],
): FeudalData["weapons"] {
  return readCatalogue(part, {
    noun: "weapon",
    example: "sword: { cost: 3 }",
    stock: STOCK_WEAPONS,
    reserved: [...EQUIPMENT, ...skills, "none"],
    needs: ["cost", "rules"],
    read: (entry, from, id) => readWeapon(entry, from, id, format),
  });
}

/** A number that `none` takes away. */
function readOptional(part: Part, schema: ZodType<number>, start: number | undefined): number | undefined {
  return normalised(part.text ?? "") === "none" ? undefined : (part.read(schema) ?? start);
}

function readWeapon(entry: Part, from: Weapon | undefined, id: string, format: EffectFormat<Changes>): Weapon {
  const start = from ?? { cost: 0, bonus: 0, rules: [] };
  const fields = entry.fields([
    "like",
    "cost",
    "strength",
    "bonus",
    "range",
    "rangePerStrength",
    "rules",
    "effects",
    "description",
  ]);
  const typed = readEffects(fields.effects, format);
  const effects = (typed ?? start.effects)?.map((effect) => ({ ...effect, changes: { ...effect.changes, with: id } }));
  const description = fields.description.read(DESCRIPTION) ?? (typed ? describeEffects(typed) : start.description);
  const keepsRange = !fields.range.given && !fields.rangePerStrength.given;
  const bonus = fields.bonus.read(BONUS);
  // A weapon strikes at its own Strength or at its bearer's, so stating one way ends the other.
  const strength = readOptional(fields.strength, RATING, bonus ? undefined : start.strength);
  const range = readOptional(fields.range, RANGE, keepsRange ? start.range : undefined);
  const scaled = readOptional(
    fields.rangePerStrength,
    RANGE_PER_STRENGTH,
    keepsRange ? start.rangePerStrength : undefined,
  );
  if (bonus && strength !== undefined) entry.fault(`${id} has both a strength and a bonus`, "keep one");
  if (range !== undefined && scaled !== undefined) entry.fault(`${id} has two ranges`, "keep one");
  const weapon = {
    cost: fields.cost.read(PRICE) ?? start.cost,
    ...(strength !== undefined && { strength }),
    bonus: strength === undefined ? (bonus ?? start.bonus) : 0,
    ...(range !== undefined && { range }),
    ...(scaled !== undefined && { rangePerStrength: scaled }),
    rules: inOrderOf(start.rules, readWords(fields.rules, WEAPON_RULES, "weapon rule") ?? start.rules),
    ...(effects && { effects }),
    ...(description && { description }),
  };
  if (id === "fists" && (isMissile(weapon) || weapon.cost > 0)) {
    entry.fault("fists cannot have a range or a cost", "they are what every unarmed model fights with");
  }
  return weapon;
}

/** Order means nothing, so rules that are only restated stay as they were. */
function inOrderOf(before: Weapon["rules"], after: Weapon["rules"]): Weapon["rules"] {
  return before.length === after.length && after.every((rule) => before.includes(rule)) ? before : after;
}

export function makeWeapon({
  cost,
  strength,
  bonus,
  range,
  rangePerStrength,
  rules,
  effects,
  description,
}: Weapon): unknown {
  return {
    cost,
    strength: strength ?? "none",
    bonus,
    range: range ?? "none",
    "range-per-strength": rangePerStrength ?? "none",
    rules: [...rules],
    ...(effects && { effects: effects.map(makeEffect) }),
    ...(description && { description }),
  };
}

export function readEquipment(part: Part): FeudalData["equipment"] {
  const entries = part.fields(EQUIPMENT, "equipment");
  const equipment = { ...STOCK_EQUIPMENT };
  for (const kind of EQUIPMENT) equipment[kind] = readPiece(entries[kind], kind);
  return equipment;
}

function readPiece(entry: Part, kind: EquipmentKind): Equipment {
  const stock = STOCK_EQUIPMENT[kind];
  if (!ARMOUR.includes(kind)) return { ...stock, cost: entry.fields(["cost"]).cost.read(PRICE) ?? stock.cost };
  const fields = entry.fields(["cost", "grit", "slows", "hampers"]);
  return {
    cost: fields.cost.read(PRICE) ?? stock.cost,
    grit: fields.grit.read(PENALTY) ?? stock.grit,
    slows: fields.slows.read(SLOWING) ?? stock.slows,
    hampers: fields.hampers.read(PENALTY) ?? stock.hampers,
  };
}

export function makeEquipment(equipment: FeudalData["equipment"]): unknown {
  return Object.fromEntries(
    EQUIPMENT.map((kind) => [kind, ARMOUR.includes(kind) ? { ...equipment[kind] } : { cost: equipment[kind].cost }]),
  );
}
