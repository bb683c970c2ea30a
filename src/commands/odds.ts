import { oddsOf } from "../advice/odds.ts";
import { collect, type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { parseShorthand } from "../formats/shorthand.ts";
import { CIRCUMSTANCES, type Circumstance, COVER, letterOf } from "../games/common/duel.ts";
import { toNumber } from "../games/common/fraction.ts";
import { formatOf } from "../games/index.ts";
import { InputError, quoted } from "../parsing/problem.ts";
import { matchWord, suggestion } from "../parsing/spelling.ts";
import { type Both, SIDES, type Side } from "../state/side.ts";

export interface OddsOptions extends RulesOptions {
  /** The sides that each circumstance is true of. */
  readonly circumstances?: Readonly<Partial<Record<Circumstance, readonly Side[]>>>;
  readonly shoot?: boolean;
  readonly cover?: readonly string[];
  readonly options?: readonly string[];
}

/** The chances are A's. */
export interface OddsReport {
  readonly ruleset: string;
  readonly figures: readonly {
    readonly troop: string;
    readonly kit: readonly string[];
    readonly circumstances: readonly Circumstance[];
    readonly weapon?: string;
  }[];
  readonly shooting: boolean;
  readonly cover: readonly string[];
  readonly options: readonly string[];
  readonly kills: number;
  readonly dies: number;
  readonly win?: number;
  readonly draw?: number;
  readonly loss?: number;
  /** The same chances as fractions, such as "25/81". */
  readonly exact: Readonly<Record<string, string>>;
}

/** Reads two figures and what is said of them, and works out their odds. Throws `InputError` for bad input. */
export function reportOdds(typed: Both<string>, asked: OddsOptions = {}): OddsReport {
  const { ruleset, data } = readInputs({ ruleset: asked.ruleset, rules: asked.rules });
  const recruits = collect(SIDES, (side) => parseShorthand(typed[side], letterOf(side), ruleset.id, data));
  const [a, b] = SIDES.map((side) => ({
    troop: recruits[side].troop,
    stats: recruits[side].stats,
    circumstances: (Object.keys(CIRCUMSTANCES) as Circumstance[]).filter((each) =>
      asked.circumstances?.[each]?.includes(side),
    ),
  }));
  const setting = {
    shooting: asked.shoot ?? false,
    cover: wordsOf(asked.cover, COVER, "cover"),
    options: wordsOf(asked.options, Object.keys(ruleset.options), `optional rule of ${ruleset.id}`),
  };
  const { chances, weapons } = oddsOf(ruleset.id, { figures: [a, b], data, ...setting });
  const named = Object.entries(chances);
  return {
    ruleset: ruleset.id,
    figures: [a, b].map(({ stats, circumstances }, side) => ({
      troop: recruits[side].name,
      kit: formatOf(ruleset.id).kit(stats),
      circumstances,
      weapon: weapons?.at(side),
    })),
    ...setting,
    ...Object.fromEntries(named.map(([name, chance]) => [name, toNumber(chance)])),
    kills: toNumber(chances.kills),
    dies: toNumber(chances.dies),
    exact: Object.fromEntries(named.map(([name, chance]) => [name, chance.toFraction()])),
  };
}

function wordsOf<Word extends string>(
  typed: readonly string[] | undefined,
  known: readonly Word[],
  noun: string,
): Word[] {
  return collect(typed ?? [], (text) => {
    const word = matchWord(text, known);
    if (word !== undefined) return word;
    const fix = known.length > 0 ? suggestion(text, known) : "it has none";
    throw new InputError([{ message: `${quoted(text)} is no ${noun}`, fix }]);
  });
}
