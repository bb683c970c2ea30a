import type { JSX } from "preact";
import type { Source } from "../../parsing/source.ts";
import type { PublicView } from "../../session/public-view.ts";
import { Button } from "../fields.tsx";
import { download } from "../files.ts";
import { worker } from "../worker-client.ts";

const RECORD_NAME = "holmgang-game.json";

/** How a game ended, and what can be done with it now. Only a campaign's game has `onCollect`. */
export function ResultPanel(props: {
  view: PublicView;
  tip?: string;
  onReview: (record: Source) => void;
  onCollect?: () => void;
}): JSX.Element {
  const { view, tip, onReview, onCollect } = props;
  return (
    <section class="orders">
      <h2 class="result">{view.result}</h2>
      <div class="body">
        {view.aftermath.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {tip && <p class="tip">{tip}</p>}
        <div class="row">
          {onCollect && <Button label="Go on with the campaign" main onPress={onCollect} />}
          <Button
            label="Review the game"
            main={!onCollect}
            onPress={async () => onReview({ name: RECORD_NAME, content: await worker.record() })}
          />
          <Button label="Download the record" onPress={async () => download(RECORD_NAME, await worker.record())} />
        </div>
      </div>
    </section>
  );
}
