import type { Tactics } from "../agents/tactics.ts";
import { InputError } from "../parsing/problem.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { completeFormat, type GameFormat } from "./common/file-format.ts";
import type { GameModule } from "./common/game-module.ts";
import { PLAIN_WORDING, type Wording } from "./common/wording.ts";
import { feudalModule } from "./feudal/module.ts";
import { ravenfeastModule } from "./ravenfeast/module.ts";

/** Every game, by the name of its folder, which is its ruleset's id. The first is the default. */
export const GAMES: Readonly<Record<string, GameModule>> = {
  ravenfeast: ravenfeastModule,
  feudal: feudalModule,
};

export const [DEFAULT_RULESET] = Object.keys(GAMES);

export function isRuleset(id: string): boolean {
  return Object.hasOwn(GAMES, id);
}

export function moduleOf(id: string): GameModule {
  if (!isRuleset(id)) throw new Error(`there is no ruleset "${id}"`);
  return GAMES[id];
}

export const rulesetOf = (id: string): Ruleset => moduleOf(id).ruleset;
export const tacticsOf = (id: string): Tactics => moduleOf(id).tactics;
export const formatOf = (id: string): GameFormat => completeFormat(moduleOf(id).format, rulesetOf(id));

/** A record may be of a game that is not here, and is then told in plain words. */
export const wordingOf = (id: string): Wording => (isRuleset(id) ? GAMES[id].wording : PLAIN_WORDING);

const OPTIONAL_PARTS = { odds: "exact odds", recruiter: "search for warbands", controls: "controls for the board" };

/** A part that a game may lack. Throws `InputError` if it does. */
export function partOf<Part extends keyof typeof OPTIONAL_PARTS>(
  id: string,
  part: Part,
): NonNullable<GameModule[Part]> {
  const found = moduleOf(id)[part];
  if (found === null)
    throw new InputError([{ message: `${id} has no ${OPTIONAL_PARTS[part]}`, fix: "choose another game" }]);
  return found;
}
