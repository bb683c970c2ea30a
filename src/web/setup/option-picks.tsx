import type { JSX } from "preact";
import type { Term } from "../../games/common/glossary.ts";

/** A game's optional rules, each with what it does. */
export function OptionPicks(props: {
  terms: Readonly<Record<string, Term>>;
  options: Readonly<Record<string, boolean>>;
  onChange: (options: Record<string, boolean>) => void;
}): JSX.Element {
  const { terms, options } = props;
  return (
    <>
      {Object.entries(terms).map(([id, { name, description }]) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            checked={options[id]}
            onChange={() => props.onChange({ ...options, [id]: !options[id] })}
          />
          <span>
            {name}
            <small>{description}</small>
          </span>
        </label>
      ))}
    </>
  );
}
