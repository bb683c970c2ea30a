// Why one choice is worse than another, from what the value sees after each.

import type { FigureOutlook, Outlook } from "../../agents/value/outlook.ts";
import { rankedBy } from "../../arrays/ranking.ts";
import { inches } from "../../text/words.ts";

/** A sentence, and how much it matters: from 1 up, it is worth saying. */
type Reason = readonly [weight: number, words: string];

export interface ReasonTerms {
  /** The figure whose move it was. Other decisions leave a figure where it is. */
  readonly mover?: string;
  readonly currency: string;
  /** What a figure costs on average. */
  readonly meanCost: number;
}

const MOST_REASONS = 2;

const share = (chance: number): string => `${Math.round(100 * chance)}%`;

function sideReasons(played: Outlook, better: Outlook, { currency, meanCost }: ReasonTerms): Reason[] {
  const [lost, spared] = [played.losses - better.losses, better.enemyLosses - played.enemyLosses];
  const weightOf = (cost: number): number => (cost < 1 ? 0 : (15 * cost) / meanCost);
  return [
    [weightOf(lost), `On average, it loses ${Math.round(lost)} ${currency}' worth more of its own figures this turn.`],
    [weightOf(spared), `On average, it kills ${Math.round(spared)} ${currency}' worth less of the enemy this turn.`],
    [12 * (better.lead - played.lead), "It gives up ground in the race for the score."],
  ];
}

function figureReasons(played: FigureOutlook, better: FigureOutlook, name: string): Reason[] {
  const further = played.way - better.way;
  return [
    [
      20 * (played.falls - better.falls),
      `${name} has a ${share(played.falls)} chance of falling this turn, and need have only ${share(better.falls)}.`,
    ],
    [10 * (played.charged - better.charged), `It leaves ${name} where the enemy can charge to more effect.`],
    [20 * (played.shot - better.shot), `It leaves ${name} under heavier fire.`],
    [(better.help - played.help) / 2, `Fewer friends can come to the help of ${name}.`],
    [Math.min(better.targets - played.targets, 1.5), `${name} threatens fewer of the enemy from there.`],
    [Math.min(further / 3, 1.4), `It leaves ${name} ${inches(Math.round(further))} further from the fighting.`],
  ];
}

export function reasonFor(played: Outlook | undefined, better: Outlook | undefined, terms: ReasonTerms): string {
  if (!played || !better) return "It changes how the game ends.";
  const reasons = [
    ...sideReasons(played, better, terms),
    ...(terms.mover && played.figure && better.figure ? figureReasons(played.figure, better.figure, terms.mover) : []),
  ];
  const worthSaying = reasons.filter(([weight]) => weight >= 1);
  const said = rankedBy(worthSaying, ([weight]) => weight).slice(0, MOST_REASONS);
  return (
    said.map(([, words]) => words).join(" ") || "No one cause stands out: the other leaves the side better placed."
  );
}
