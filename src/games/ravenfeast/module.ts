import type { GameModule } from "../common/game-module.ts";
import { ravenfeastControls } from "./controls/controls.ts";
import { engine } from "./engine.ts";
import { ravenfeastAction } from "./files/action.ts";
import { RAVENFEAST_FORMAT } from "./files/format.ts";
import { ravenfeastOdds } from "./odds.ts";
import { ravenfeastRecruiter } from "./recruiter.ts";
import { ravenfeastWording } from "./wording/wording.ts";

export const ravenfeastModule: GameModule = {
  ...engine,
  format: RAVENFEAST_FORMAT,
  wording: ravenfeastWording,
  actionSchema: ravenfeastAction,
  defaults: { scenario: "open-field", warband: "war-host", benchGames: 2000 },
  odds: ravenfeastOdds,
  recruiter: ravenfeastRecruiter,
  controls: ravenfeastControls,
};
