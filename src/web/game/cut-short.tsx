import type { JSX } from "preact";
import { Button } from "../fields.tsx";
import { download } from "../files.ts";
import { worker } from "../worker-client.ts";

async function downloadOriginals(): Promise<void> {
  for (const [index, record] of (await worker.originalRecords()).entries())
    download(`holmgang-game-original-${index + 1}.json`, record);
}

/** For a game that a change of the rules has set back. It folds away once the game goes on. */
export function CutShort({ isNews }: { isNews: boolean }): JSX.Element {
  return (
    <details open={isNews}>
      <summary>The rules changed during this game</summary>
      <p class="note">
        It was begun under older rules, and one of its steps would now play out differently. It goes on from just before
        that step. The game as you left it is kept with it.
      </p>
      <Button label="Download the original record" onPress={downloadOriginals} />
    </details>
  );
}
