import type { JSX } from "preact";
import type { Source } from "../../formats/source.ts";
import { capitalised } from "../../play/words.ts";
import type { Appraisal } from "../../session/mustering.ts";
import { download } from "../files.ts";

export interface Leaving {
  onUse(file: Source): void;
  onCancel(): void;
}

/** What is wrong with a draft, and the ways out of an editor. A draft with faults can still be downloaded. */
export function Saving({
  name,
  appraisal,
  onUse,
  onCancel,
}: Leaving & { name: string; appraisal?: Appraisal }): JSX.Element | null {
  if (!appraisal) return null;
  const { text, problems } = appraisal;
  const file = `${
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "untitled"
  }.yaml`;
  return (
    <section class="orders">
      <div role="status">
        {problems.length === 0 && <p class="legal">It is legal.</p>}
        {problems.map((problem) => (
          <p key={problem} class="problem">
            {capitalised(problem)}
          </p>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="main"
          disabled={problems.length > 0}
          onClick={() => onUse({ name: file, content: text })}
        >
          Use it
        </button>
        <button type="button" onClick={() => download(file, text)}>
          Download the file
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
