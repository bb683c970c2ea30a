import type { JSX } from "preact";
import type { LabelledAction } from "../../session/prompt.ts";

const MOST_KEYS = 9;

/** Answers, each on a number key. The one that the pointer or the focus is on is drawn on the table. */
export function Choices(props: {
  choices: readonly LabelledAction[];
  onPick: (choice: LabelledAction) => void;
  onPoint: (choice?: LabelledAction) => void;
}): JSX.Element {
  const { choices, onPick, onPoint } = props;
  return (
    <div class="choices">
      {choices.map((choice, index) => (
        <button
          key={choice.label}
          type="button"
          aria-keyshortcuts={index < MOST_KEYS ? String(index + 1) : undefined}
          onClick={() => onPick(choice)}
          onPointerEnter={() => onPoint(choice)}
          onPointerLeave={() => onPoint()}
          onFocus={() => onPoint(choice)}
          onBlur={() => onPoint()}
        >
          {choice.label}
          {choice.odds && <small>{choice.odds.words}</small>}
        </button>
      ))}
    </div>
  );
}
