import { useEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../geometry/point.ts";
import type { Action, Breach } from "../../rules/ruleset.ts";
import type { Placement } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { engine } from "../engine.ts";
import type { Handling } from "./handling.ts";
import type { GameInHand } from "./use-game.ts";

interface Deployment extends Action {
  readonly placements: readonly Placement[];
}

export interface Placing extends Handling {
  /** The deployment so far, with any figures in hand where they are being held. */
  readonly draft?: Deployment;
  readonly breach?: Breach;
  take(ready: Action): void;
  amend(figure: number, changes: Partial<Placement>): void;
}

/** Arranging a deployment. It may pass through illegal states, and is played only when the player says so. */
export function usePlacing({ prompt, arranged }: Snapshot, picked: readonly number[], act: GameInHand["act"]): Placing {
  /** His latest change, until the game has taken it in. */
  const [made, setMade] = useState<Deployment>();
  const [held, setHeld] = useState<Deployment>();
  const [breach, setBreach] = useState<Breach>();
  const ready = prompt?.kind === "place" ? (prompt.choices[0].action as Deployment) : undefined;
  const kept = useMemo(() => (ready && arranged ? { ...ready, placements: arranged } : ready), [ready, arranged]);
  const settled = kept && (made ?? kept);
  const draft = settled && (held ?? settled);
  useEffect(() => void (draft ? engine.check(draft).then(setBreach) : setBreach(undefined)), [draft]);

  function changed(figure: number, change: (placement: Placement) => Placement): Deployment | undefined {
    const moved = picked.includes(figure) ? picked : [figure];
    return (
      settled && {
        ...settled,
        placements: settled.placements.map((one) => (moved.includes(one.figure) ? change(one) : one)),
      }
    );
  }
  const carried = (figure: number, by: Point): Deployment | undefined =>
    changed(figure, (one) => ({ ...one, x: one.x + by.x, y: one.y + by.y }));

  async function settle(deployment: Deployment | undefined): Promise<void> {
    setHeld(undefined);
    if (!deployment) return;
    setMade(deployment);
    await act(() => engine.arrange(deployment.placements));
    setMade((latest) => (latest === deployment ? undefined : latest));
  }

  return {
    draft,
    breach,
    take: (action) => settle(action as Deployment),
    amend: (figure, changes) =>
      settle(
        settled && {
          ...settled,
          placements: settled.placements.map((one) => (one.figure === figure ? { ...one, ...changes } : one)),
        },
      ),
    show: (figure, by) => setHeld(carried(figure, by)),
    drop: (figure, by) => settle(carried(figure, by)),
    cancel: () => setHeld(undefined),
    turn: (figure, degrees) =>
      settle(changed(figure, (one) => (one.facing === undefined ? one : { ...one, facing: one.facing + degrees }))),
  };
}
