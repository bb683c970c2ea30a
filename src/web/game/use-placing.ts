import { useEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../geometry/point.ts";
import type { Action, Breach } from "../../rules/ruleset.ts";
import type { PlacedFigure } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { session } from "../worker-client.ts";
import type { FigureHandler } from "./figure-handler.ts";
import type { LiveGame } from "./use-game.ts";

interface PlacingAction extends Action {
  readonly placements: readonly PlacedFigure[];
}

export interface Placing extends FigureHandler {
  /** The deployment so far, with any figures in hand where they are being held. */
  readonly draft?: PlacingAction;
  readonly breach?: Breach;
  layOut(ready: Action): void;
  amend(figure: number, changes: Partial<PlacedFigure>): void;
}

/** Arranging a deployment. It may pass through illegal states, and is played only when the player says so. */
export function usePlacing({ prompt, arranged }: Snapshot, picked: readonly number[], act: LiveGame["act"]): Placing {
  /** His latest change, until the worker has it. */
  const [pending, setPending] = useState<PlacingAction>();
  const [held, setHeld] = useState<PlacingAction>();
  const [breach, setBreach] = useState<Breach>();
  const ready = prompt?.kind === "place" ? (prompt.choices[0].action as PlacingAction) : undefined;
  const kept = useMemo(() => (ready && arranged ? { ...ready, placements: arranged } : ready), [ready, arranged]);
  const settled = kept && (pending ?? kept);
  const draft = settled && (held ?? settled);
  useEffect(() => void (draft ? session.check(draft).then(setBreach) : setBreach(undefined)), [draft]);

  function changed(figures: readonly number[], change: (one: PlacedFigure) => PlacedFigure): PlacingAction | undefined {
    if (!settled) return undefined;
    return {
      ...settled,
      placements: settled.placements.map((one) => (figures.includes(one.figure) ? change(one) : one)),
    };
  }
  const groupOf = (figure: number): readonly number[] => (picked.includes(figure) ? picked : [figure]);
  const carried = (figure: number, by: Point): PlacingAction | undefined =>
    changed(groupOf(figure), (one) => ({ ...one, x: one.x + by.x, y: one.y + by.y }));

  async function settle(deployment: PlacingAction | undefined): Promise<void> {
    setHeld(undefined);
    if (!deployment) return;
    setPending(deployment);
    await act(() => session.arrange(deployment.placements));
    setPending((latest) => (latest === deployment ? undefined : latest));
  }

  return {
    draft,
    breach,
    layOut: (action) => settle(action as PlacingAction),
    amend: (figure, changes) => settle(changed([figure], (one) => ({ ...one, ...changes }))),
    show: (figure, by) => setHeld(carried(figure, by)),
    drop: (figure, by) => settle(carried(figure, by)),
    cancel: () => setHeld(undefined),
    turn: (figure, degrees) =>
      settle(
        changed(groupOf(figure), (one) => (one.facing === undefined ? one : { ...one, facing: one.facing + degrees })),
      ),
  };
}
