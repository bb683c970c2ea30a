import type { GameModule } from "../common/game-module.ts";
import { feudalControls } from "./controls/controls.ts";
import { engine } from "./engine.ts";
import { feudalAction } from "./files/action.ts";
import { FEUDAL_FORMAT } from "./files/format.ts";
import { feudalOdds } from "./odds/calculator.ts";
import { feudalRecruiter } from "./recruiter.ts";
import { feudalWording } from "./wording/wording.ts";

export const feudalModule: GameModule = {
  ...engine,
  format: FEUDAL_FORMAT,
  wording: feudalWording,
  actionSchema: feudalAction,
  defaults: { scenario: "the-crossroads", warband: "french-retinue", benchGames: 400 },
  odds: feudalOdds,
  recruiter: feudalRecruiter,
  controls: feudalControls,
};
