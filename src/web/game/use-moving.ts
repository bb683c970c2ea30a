import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drag } from "../../games/common/controls.ts";
import type { Point } from "../../geometry/point.ts";
import type { DragPreview } from "../../session/preview.ts";
import type { LabelledAction } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { session } from "../worker-client.ts";
import type { FigureHandler } from "./figure-handler.ts";
import type { LiveGame } from "./use-game.ts";

export interface Moving extends FigureHandler {
  readonly preview?: DragPreview;
  /** Ready orders for the picked figures. */
  readonly orders: readonly LabelledAction[];
  readonly dismount: boolean;
  setDismount(dismount: boolean): void;
}

/** Dragging figures in a movement phase. The worker says what each drag would come to. */
export function useMoving({ board, steps, prompt }: Snapshot, picked: readonly number[], act: LiveGame["act"]): Moving {
  const [preview, setPreview] = useState<DragPreview>();
  const [orders, setOrders] = useState<readonly LabelledAction[]>([]);
  /** The figures that were picked when Dismount was ticked. */
  const [dismounting, setDismounting] = useState<readonly number[]>([]);
  useLayoutEffect(() => setDismounting([]), [picked.join(), steps]);
  /** Answers come back in order, but one may arrive after its drag has ended. */
  const asked = useRef(0);

  useEffect(() => {
    let wanted = true;
    void session.ordersFor(picked).then((found) => wanted && setOrders(found));
    return () => {
      wanted = false;
      setOrders([]);
    };
  }, [picked.join(), steps, prompt?.kind]);

  function dragsOf(figure: number, by: Point): Drag[] {
    const others = picked.includes(figure) ? picked.filter((id) => id !== figure) : [];
    return [figure, ...others].map((id) => ({
      figure: id,
      dismount: dismounting.includes(id),
      to: { x: board.pieces[id].x + by.x, y: board.pieces[id].y + by.y },
    }));
  }

  function cancel(): void {
    asked.current++;
    setPreview(undefined);
  }

  return {
    preview,
    orders,
    dismount: dismounting.length > 0,
    setDismount: (dismount) => setDismounting(dismount ? picked : []),
    cancel,
    async show(figure, by) {
      const question = ++asked.current;
      const answer = await session.preview(dragsOf(figure, by));
      if (question === asked.current) setPreview(answer);
    },
    async drop(figure, by) {
      await act(() => session.drop(dragsOf(figure, by)));
      cancel();
    },
    turn(figure, degrees) {
      const turns = dragsOf(figure, { x: 0, y: 0 }).map(({ figure: id, to }) => ({
        figure: id,
        to,
        facing: board.pieces[id].facing + degrees,
      }));
      void act(() => session.drop(turns));
    },
  };
}
