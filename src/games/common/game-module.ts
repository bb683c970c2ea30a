import type { z } from "zod";
import type { Engine } from "../../agents/engine.ts";
import type { Action } from "../../rules/ruleset.ts";
import type { Controls } from "./controls.ts";
import type { OddsCalculator } from "./duel.ts";
import type { FileFormat } from "./file-format.ts";
import type { Recruiter } from "./recruiter.ts";
import type { Wording } from "./wording.ts";

/** Everything that is particular to one game. A command that needs a part which is null refuses that game. */
export interface GameModule extends Engine {
  readonly format: FileFormat;
  readonly wording: Wording;
  /** The shape of its actions, in a game of so many figures. */
  actionSchema(figureCount: number): z.ZodType<Action>;
  /** The shipped ids that are played when nothing is named, and a few seconds' worth of those games. */
  readonly defaults: { readonly scenario: string; readonly warband: string; readonly benchGames: number };
  /** For `odds`. */
  readonly odds: OddsCalculator | null;
  /** For `build`, and to refit shipped warbands to other prices. */
  readonly recruiter: Recruiter | null;
  /** For the board. */
  readonly controls: Controls | null;
}
