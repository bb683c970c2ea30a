import type { JSX } from "preact";
import type { Source } from "../../parsing/source.ts";
import { engine } from "../engine.ts";
import { download } from "../files.ts";

const RECORD_NAME = "holmgang-game.json";

/** How a game ended, and what can be done with it now. Only a campaign's game has `onCollect`. */
export function ResultPanel(props: {
  result: string;
  onReview: (record: Source) => void;
  onCollect?: () => void;
}): JSX.Element {
  const { result, onReview, onCollect } = props;
  return (
    <section class="orders">
      <h2 class="result">{result}</h2>
      <div class="row">
        {onCollect && (
          <button type="button" class="main" onClick={onCollect}>
            Go on with the campaign
          </button>
        )}
        <button
          type="button"
          class={onCollect ? "" : "main"}
          onClick={async () => onReview({ name: RECORD_NAME, content: await engine.record() })}
        >
          Step through the game
        </button>
        <button type="button" onClick={async () => download(RECORD_NAME, await engine.record())}>
          Download the record
        </button>
      </div>
    </section>
  );
}
