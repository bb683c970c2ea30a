import { action, figureId } from "../../parsing/record-values.ts";
import { whole } from "../../parsing/values.ts";
import type { FileFormat } from "../common/file-format.ts";
import type { GameModule } from "../common/game-module.ts";
import { PLAIN_WORDING } from "../common/wording.ts";
import { engine } from "./engine.ts";
import type { Stats } from "./rules/ruleset.ts";

const format: FileFormat<Stats> = {
  usual: { tableSide: 24, turns: 4, scoring: () => [{ for: "kills", timesCost: 1 }] },
  figureKeys: ["armour"],
  readFigure: ({ armour }) => ({ stats: { armour: armour.read(whole(2, 6)) ?? 4 } }),
  makeFigure: ({ stats }) => ({ ...stats }),
};

export const volleyModule: GameModule = {
  ...engine,
  format,
  wording: PLAIN_WORDING,
  actionSchema: (figureCount) => action("throw", { target: figureId(figureCount) }),
  defaults: { scenario: "the-green", warband: "mixed-line", benchGames: 100 },
  odds: null,
  recruiter: null,
  controls: null,
};
