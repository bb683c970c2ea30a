// What a player has in hand: the figures that he has picked, and what he has proposed but not yet confirmed.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Odds } from "../../games/common/controls.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Inspection } from "../../session/inspection.ts";
import { PERSON } from "../../session/person.ts";
import type { LabelledAction, PlacedFigure } from "../../session/prompt.ts";
import type { Snapshot } from "../../session/session.ts";
import { noteAnswer } from "../double-press.ts";
import { explain } from "../explain/explainer.tsx";
import type { Settings } from "../settings.ts";
import type { Gestures } from "../table/use-gestures.ts";
import { isInZone, termsAt } from "../table/whats-there.ts";
import { session } from "../worker-client.ts";
import { dragHandlerFor, type FigureHandler } from "./figure-handler.ts";
import type { LiveGame } from "./use-game.ts";
import { useLifting } from "./use-lifting.ts";
import { type Moving, useMoving } from "./use-moving.ts";
import { type Placing, usePlacing } from "./use-placing.ts";

/** A move or an attack that a first tap has shown, with its odds. A second tap there makes it. */
export interface Proposal {
  readonly at: Point;
  readonly target?: number;
  /** Left out, it is the move that is being previewed. */
  readonly choice?: LabelledAction;
  confirm(): void;
}

export interface Hand {
  /** The game, with any figure that is being carried where it is held. */
  readonly view: Snapshot;
  readonly picked: readonly number[];
  /** The figure that was last picked without being dragged, which the view should show. */
  readonly shown?: number;
  readonly inspection?: Inspection;
  /** Those who could be attacked now, by the picked figure or in answer to the question. */
  readonly targets: readonly { readonly figure: number; readonly odds?: Odds }[];
  readonly proposal?: Proposal;
  readonly placing: Placing;
  readonly moving: Moving;
  readonly held?: ReturnType<typeof useLifting>["held"];
  readonly isAdding: boolean;
  readonly isNudging: boolean;
  readonly gestures: Gestures;
  setAdding(isAdding: boolean): void;
  setNudging(isNudging: boolean): void;
  pick(figures: readonly number[]): void;
  withdraw(): void;
  handlerOf(figure: number): FigureHandler | undefined;
}

/** In inches: how near a second tap must be to the first. */
const SAME_PLACE = 0.8;

function withPlacements(snapshot: Snapshot, placements: readonly PlacedFigure[]): Snapshot {
  const pieces = [...snapshot.board.pieces];
  for (const { figure, x, y, facing = 0, onFoot } of placements)
    pieces[figure] = { ...pieces[figure], ...(onFoot && { base: { diameter: 1 } }), x, y, facing, presence: "table" };
  return { ...snapshot, board: { ...snapshot.board, pieces } };
}

function useInspection(figure: number | undefined, { steps, waitingFor }: Snapshot): Inspection | undefined {
  const [found, setFound] = useState<{ steps: number; inspection: Inspection }>();
  useEffect(() => {
    let wanted = true;
    if (figure !== undefined)
      void session.inspect(figure).then((inspection) => wanted && setFound({ steps, inspection }));
    return () => {
      wanted = false;
    };
  }, [figure, steps, waitingFor]);
  if (!found || found.inspection.figure !== figure) return undefined;
  // Its card can stay until the next arrives, but not what it could do a moment ago.
  return found.steps === steps ? found.inspection : { ...found.inspection, reach: undefined, targets: [], threats: [] };
}

export function useHand(snapshot: Snapshot, settings: Settings, act: LiveGame["act"]): Hand {
  const { prompt, roster, agents, waitingFor, steps } = snapshot;
  const [{ chosen, shown }, setChosen] = useState<{ chosen: readonly number[]; shown?: number }>({ chosen: [] });
  const [isAdding, setAdding] = useState(false);
  const [correcting, setNudging] = useState(false);
  const [proposal, setProposal] = useState<Proposal>();
  const placing = usePlacing(snapshot, chosen, act);
  const isNudging = correcting && settings.miniatures && waitingFor !== "computer" && !placing.draft;
  const lifting = useLifting(snapshot, (put) =>
    act(() => (isNudging ? session.nudge(put) : session.send(put.figure, put))),
  );
  const view = withPlacements(snapshot, lifting.held ? [lifting.held] : (placing.draft?.placements ?? []));
  const picked = chosen.filter((id) => view.board.pieces[id].presence === "table");
  const moving = useMoving(snapshot, picked, act);
  const inspection = useInspection(picked.length === 1 ? picked[0] : undefined, snapshot);
  /** A proposal is confirmed with what is ticked by then. */
  const latest = useRef(moving);
  latest.current = moving;

  const question = useRef(prompt?.question);
  question.current = prompt?.question ?? question.current;

  function withdraw(): void {
    if (proposal) moving.cancel();
    setProposal(undefined);
  }
  function pick(figures: readonly number[]): void {
    withdraw();
    setChosen({ chosen: figures, shown: figures.length === 1 && !isAdding ? figures[0] : shown });
  }
  useLayoutEffect(withdraw, [steps, moving.dismount]);
  useLayoutEffect(
    () => pick([]),
    [snapshot.phase, question.current, waitingFor === "computer", prompt?.kind === "choose" && steps],
  );

  const mayMove = (id: number): boolean => prompt?.movers.some(({ figure }) => figure === id) === true;
  function handlerOf(figure: number): FigureHandler | undefined {
    if (isNudging) return lifting;
    if (prompt?.sendable?.some((one) => one.figure === figure)) return { ...lifting, turn: undefined };
    if (placing.draft) return placing.draft.placements.some((one) => one.figure === figure) ? placing : undefined;
    const mayMoveAgain = (prompt?.kind === "move" || waitingFor === "go-on") && agents[roster[figure].side] === PERSON;
    return mayMove(figure) || mayMoveAgain ? moving : undefined;
  }

  function propose(next: Proposal): void {
    // So that the second half of a double-click confirms nothing.
    noteAnswer();
    setProposal(next);
  }
  function proposeMove(mover: number, at: Point, target?: number): void {
    const { x, y } = view.board.pieces[mover];
    const by = { x: at.x - x, y: at.y - y };
    moving.show(mover, by);
    propose({ at, target, confirm: () => latest.current.drop(mover, by) });
  }

  function tapFigure(figure: number, withShift: boolean): void {
    const at = view.board.pieces[figure];
    const aimed = prompt?.choices.filter(({ target }) => target === figure) ?? [];
    const [mover] = picked;
    const isFoe = picked.length === 1 && mayMove(mover) && roster[figure].side !== roster[mover].side && !isNudging;
    if (aimed.length === 1) {
      const [choice] = aimed;
      propose({ at, target: figure, choice, confirm: () => act(() => session.order([choice.action])) });
    } else if (isFoe && distance(at, view.board.pieces[mover]) < (inspection?.reach?.allowance ?? Infinity) + 2.5)
      proposeMove(mover, at, figure);
    else if (!(withShift || isAdding) || !handlerOf(figure)) pick([figure]);
    else pick(picked.includes(figure) ? picked.filter((id) => id !== figure) : [...picked.filter(handlerOf), figure]);
  }

  function tapGround(at: Point): void {
    const [first] = picked;
    const from = view.board.pieces.at(first ?? Infinity);
    const allowance = prompt?.movers.find(({ figure }) => figure === first)?.allowance ?? -Infinity;
    if (from && !isNudging && distance(from, at) <= allowance + 0.5) proposeMove(first, at);
    else if (from && prompt && handlerOf(first) === placing && isInZone(view, prompt.side, at))
      placing.drop(first, { x: at.x - from.x, y: at.y - from.y });
    else if (from || proposal) pick([]);
    else explain(...termsAt(view, snapshot.briefing, at));
  }

  const gestures: Gestures = {
    tap(figure, withShift, at) {
      const isAgain =
        proposal?.target === undefined
          ? figure === undefined && distance(proposal?.at ?? at, at) < SAME_PLACE
          : proposal.target === figure;
      if (proposal && isAgain) {
        noteAnswer();
        proposal.confirm();
      } else if (figure === undefined) tapGround(at);
      else tapFigure(figure, withShift);
    },
    startDrag(figure, at) {
      const handler = figure === undefined ? undefined : handlerOf(figure);
      if (figure === undefined || !handler) return undefined;
      withdraw();
      if (!picked.includes(figure)) setChosen({ chosen: [figure], shown });
      return dragHandlerFor(handler, figure, at);
    },
  };
  const asked = prompt?.choices.flatMap(({ target, odds }) => (target === undefined ? [] : { figure: target, odds }));
  const targets = asked?.length ? asked : (inspection?.targets ?? []);
  return {
    ...{ view, picked, shown, inspection, targets, proposal, placing, moving, held: lifting.held },
    ...{ isAdding, isNudging, gestures, setAdding, setNudging, pick, withdraw, handlerOf },
  };
}
