import type { JSX } from "preact";
import type { Suggested } from "../../session/deployments.ts";
import { engine } from "../engine.ts";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import { useSearch } from "../use-search.tsx";
import type { GameInHand } from "./use-game.ts";

const SECONDS = 15;

/** Searches for deployments or opens one, and lays it out for the player to use or change. */
export function DeploymentAdvice({ act }: Pick<GameInHand, "act">): JSX.Element {
  const { found, status, isRunning, run } = useSearch<Suggested[]>();
  const propose = ({ name, deployment }: Suggested): Promise<void> => act(() => engine.propose({ name, deployment }));
  return (
    <div class="advice">
      <div class="row">
        <button
          type="button"
          disabled={isRunning}
          onClick={() => run((onProgress) => engine.suggest(SECONDS, onProgress))}
        >
          Suggest a deployment
        </button>
        <FileButton label="Open a deployment" onOpen={(source) => act(() => engine.openDeployment(source))} />
      </div>
      {status}
      {found?.map((suggested, rank) => (
        <article key={suggested.name}>
          <p>
            <b>{suggested.name}.</b> {suggested.summary}
          </p>
          <p class="note">
            {suggested.verdict} {suggested.reason}
          </p>
          <div class="row">
            <button type="button" aria-label={`Lay out suggestion ${rank + 1}`} onClick={() => propose(suggested)}>
              Lay it out
            </button>
            <button type="button" onClick={() => download(`deployment-${rank + 1}.svg`, suggested.map)}>
              Save its map
            </button>
            <button type="button" onClick={() => download(`deployment-${rank + 1}.yaml`, suggested.text)}>
              Save its file
            </button>
          </div>
        </article>
      ))}
    </div>
  );
}
