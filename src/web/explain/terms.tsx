import type { ComponentChildren, JSX } from "preact";
import type { FigureCard, Glossary, Term } from "../../games/common/glossary.ts";
import { explain } from "./explainer.tsx";

/** A word that explains itself when pressed. In running text it is no stop for Tab: the key lists it too. */
export function TermButton(props: { term: Term; isInText?: boolean; children?: ComponentChildren }): JSX.Element {
  const { term, isInText, children } = props;
  return (
    <button type="button" class="term" data-repeats tabIndex={isInText ? -1 : undefined} onClick={() => explain(term)}>
      {children ?? term.name}
    </button>
  );
}

export function termsOf({ phases, conditions, words }: Glossary): Term[] {
  const all = [...words, ...Object.values(conditions), ...Object.values(phases)];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** These are everyday words too, and a text in which each was marked would be all marks. */
const EVERYDAY = /^(Move|Shoot|Shooting|Fight|Fighting|Melee|Attacks|Wounds|Range|Shield|Spear|Fast|Cover)$/;

/** Text in which each of some terms explains itself. */
export function Explained({ text, terms }: { text: string; terms: readonly Term[] }): JSX.Element {
  const lower = text.toLowerCase();
  const found = terms.filter(({ name }) => !EVERYDAY.test(name) && lower.includes(name.toLowerCase()));
  if (found.length === 0) return <>{text}</>;
  const names = found.map(({ name }) => name.replace(/[^\p{L}\d ]/gu, "."));
  return (
    <>
      {text.split(new RegExp(`\\b(${names.join("|")})\\b`, "i")).map((part, index) => {
        const term = found.find(({ name }) => name.toLowerCase() === part.toLowerCase());
        return term ? (
          <TermButton key={index} term={term} isInText>
            {part}
          </TermButton>
        ) : (
          part
        );
      })}
    </>
  );
}

/** A figure's numbers and special rules, each of which explains itself. */
export function StatLine(props: {
  card: FigureCard;
  inUnits?: (text: string) => string;
  isInText?: boolean;
}): JSX.Element {
  const { card, isInText, inUnits = (text) => text } = props;
  return (
    <div class="stat-line">
      {card.stats.map((stat) => (
        <TermButton key={stat.name} term={stat} isInText={isInText}>
          <small>{stat.name}</small> <b>{inUnits(stat.value)}</b>
        </TermButton>
      ))}
      {card.rules.map((rule) => (
        <TermButton key={rule.name} term={rule} isInText={isInText} />
      ))}
    </div>
  );
}
