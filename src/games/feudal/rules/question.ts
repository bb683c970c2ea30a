import { decision, minorDecision } from "../../../rules/procedure.ts";
import type { DecisionStep } from "./state.ts";

export const question: DecisionStep<"question", "answer"> = {
  answers: ["answer"],
  begin: (_draft, { side, topic, figure }) =>
    (topic === "counter-charge" ? decision : minorDecision)(side, topic, figure),
  defaultAction: (_scene, { usual }) => ({ type: "answer", yes: usual }),
  check: () => undefined,
  decided: (draft, task, { yes }) => draft.next(yes ? task.yes : task.no),
};
