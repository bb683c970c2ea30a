import { useState } from "preact/hooks";
import type { Hint } from "../../session/session.ts";
import { session } from "../worker-client.ts";

export interface Hinting {
  readonly hint?: Hint;
  readonly isThinking: boolean;
  ask(): Promise<void>;
}

/** A hint holds for the step at which it was asked for. */
export function useHint(steps: number): Hinting {
  const [asked, setAsked] = useState<{ steps: number; hint?: Hint }>();
  const now = asked?.steps === steps ? asked : undefined;
  return {
    hint: now?.hint,
    isThinking: now !== undefined && !now.hint,
    async ask() {
      if (now) return;
      setAsked({ steps });
      setAsked({ steps, hint: await session.hint() });
    },
  };
}
