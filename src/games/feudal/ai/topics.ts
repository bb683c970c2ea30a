import type { Side } from "../../../state/side.ts";
import type { Topic } from "../rules/kinds.ts";
import type { Model, Scene } from "../rules/state.ts";
import type { TaskFor } from "../rules/task.ts";

/** A pending decision. It has a `model` only if its topic is about one. */
export interface Asked<T extends Topic> {
  readonly scene: Scene;
  readonly side: Side;
  readonly model: Model;
  readonly task: TaskFor<T>;
}

/** Something to do for every topic, so that a new one does not compile until it is handled. */
export type ByTopic<Extra, Answer> = { readonly [T in Topic]: (asked: Asked<T>, extra: Extra) => Answer };

/** Runs a table's entry for the pending decision. */
export function forPending<Extra, Answer>(table: ByTopic<Extra, Answer>, scene: Scene, extra: Extra): Answer {
  const { pending, figures, agenda } = scene.state;
  if (pending.kind !== "decision" || !agenda) throw new Error("the game is not waiting for a decision");
  // The rules pair each topic with its kind of task, which the compiler cannot follow.
  const entry = table[pending.topic] as (asked: Asked<Topic>, extra: Extra) => Answer;
  return entry(
    { scene, side: pending.side, model: figures[pending.figure], task: agenda.task as TaskFor<Topic> },
    extra,
  );
}
