import type { GameRecord } from "../formats/record.ts";
import { plainText } from "../parsing/problem.ts";
import type { Explanation, Reason } from "../state/explanation.ts";
import { COLOURS, type Side } from "../state/side.ts";
import { percent } from "../text/numbers.ts";

export interface ExplainedStep extends Explanation {
  /** From 1. */
  readonly step: number;
  readonly turn: number;
  readonly side: Side;
}

export function reasonsIn({ steps }: GameRecord): ExplainedStep[] {
  const explained: ExplainedStep[] = [];
  let turn = 0;
  for (const [index, step] of steps.entries()) {
    if ("why" in step && step.why) explained.push({ step: index + 1, turn, side: step.side, ...step.why });
    for (const event of step.events) if (event.type === "turn") turn = event.turn;
  }
  return explained;
}

/** Each decision with its side's chance of winning, and beneath it the runners-up. */
export function tellReasons(reasons: readonly ExplainedStep[]): string[] {
  if (reasons.length === 0) return ["Neither agent gave its reasons. Only those that search do, such as mcts."];
  const told = ({ purpose, chance }: Reason): string => `${plainText(purpose)} (${percent(chance)})`;
  return reasons.flatMap((reason, index) => {
    const heading = [...(index === 0 ? [] : [""]), reason.turn === 0 ? "Deployment" : `Turn ${reason.turn}`];
    return [
      ...(reason.turn === reasons[index - 1]?.turn ? [] : heading),
      `  ${COLOURS[reason.side]}: ${told(reason)}`,
      ...reason.runnersUp.map((other) => `      or ${told(other)}`),
    ];
  });
}
