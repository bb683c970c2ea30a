import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Term } from "../../games/common/glossary.ts";
import { Button } from "../fields.tsx";
import { inUnits, type Settings } from "../settings.ts";
import { useEvent } from "../use-event.ts";

const requests = new EventTarget();

/** Shows what some things mean, until the next press elsewhere. */
export function explain(...terms: readonly Term[]): void {
  requests.dispatchEvent(new CustomEvent("explain", { detail: terms }));
}

/** The one place where explanations appear. It takes no focus, so the work in hand goes on. */
export function Explainer({ settings }: { settings: Settings }): JSX.Element {
  const [terms, setTerms] = useState<readonly Term[]>([]);
  useEvent(requests, "explain", (event) => setTerms((event as CustomEvent<Term[]>).detail));
  useEvent(window, "pointerdown", ({ target }) => (target as Element).closest(".explainer") ?? setTerms([]));
  useEvent(window, "keydown", (event) => (event as KeyboardEvent).key !== "Shift" && setTerms([]));
  return (
    <div role="status" aria-label="Explanation">
      {terms.length > 0 && (
        <div class="explainer">
          <div>
            {terms.map(({ name, description }) => (
              <p key={name}>
                <b>{name}.</b> {inUnits(settings, description)}
              </p>
            ))}
          </div>
          <Button label="×" name="Close the explanation" onPress={() => setTerms([])} />
        </div>
      )}
    </div>
  );
}
