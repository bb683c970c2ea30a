import type { BotModule } from "../../agents/spec.ts";
import type { Forfeit } from "../../play/job.ts";
import type { SetupKey } from "../../play/prepared-games.ts";
import type { Setup } from "../../rules/ruleset.ts";
import type { GameEvent } from "../../state/event.ts";
import type { GameState } from "../../state/game-state.ts";
import type { Outcome } from "../../state/outcome.ts";
import type { Side } from "../../state/side.ts";

export interface GameStart {
  readonly setup: Setup;
  readonly key: SetupKey;
  readonly side: Side;
  /** Of the bot's own random stream. */
  readonly seed: number;
}

/** What a bot's process is asked. It answers each before the next is sent. */
export type Request =
  | { readonly load: BotModule }
  | { readonly start: GameStart }
  | { readonly decide: GameState; readonly events: readonly GameEvent[] }
  | { readonly finish: Outcome; readonly events: readonly GameEvent[] };

export type Failure = Omit<Forfeit, "side">;

export type Reply =
  { readonly value?: unknown } | { readonly threw: string; readonly isFatal?: boolean } | { readonly failed: Failure };

/** The pipe between the harness and the watchdog in a bot's process. Anything sent up it means "out of memory". */
export const WATCHDOG_PIPE = 4;
