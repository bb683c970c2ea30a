import { decision, minorDecision } from "../../../rules/procedure.ts";
import type { Choice } from "./state.ts";

export const question: Choice<"question", "answer"> = {
  answers: ["answer"],
  begin: (_umpire, { side, topic, figure, minor }) => (minor ? minorDecision : decision)(side, topic, figure),
  usual: (_scene, { usual }) => ({ type: "answer", yes: usual }),
  check: () => undefined,
  decided: (umpire, task, { yes }) => umpire.next(yes ? task.yes : task.no),
};
