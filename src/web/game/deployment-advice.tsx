import type { JSX } from "preact";
import type { Advice, Suggested } from "../../session/deployments.ts";
import { engine } from "../engine.ts";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import { useSearch } from "../use-search.tsx";
import type { GameInHand } from "./use-game.ts";

const SECONDS = 15;

function Plan({ suggested, act }: { suggested: Suggested; act: GameInHand["act"] }): JSX.Element {
  const { name, deployment } = suggested;
  const file = name.toLowerCase().replace(" ", "-");
  return (
    <article>
      <p>
        <b>{name}.</b> {suggested.summary}
      </p>
      <p class="note">
        {suggested.verdict} {suggested.reason}
      </p>
      <div class="row">
        <button
          type="button"
          aria-label={`Lay out ${name.toLowerCase()}`}
          onClick={() => act(() => engine.propose({ name, deployment }))}
        >
          Lay it out
        </button>
        <button type="button" onClick={() => download(`${file}.svg`, suggested.map)}>
          Save its map
        </button>
        <button type="button" onClick={() => download(`${file}.yaml`, suggested.text)}>
          Save its file
        </button>
      </div>
    </article>
  );
}

/** Searches for deployments or opens one, and lays it out for the player to use or change. */
export function DeploymentAdvice({ act }: Pick<GameInHand, "act">): JSX.Element {
  const { found, status, isRunning, run } = useSearch<Advice>();
  const planOf = (suggested: Suggested): JSX.Element => <Plan key={suggested.name} suggested={suggested} act={act} />;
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
      {found?.better.length === 0 && (
        <p role="status">
          <b>Keep the default deployment.</b> No plan that was tried was shown to beat it.
        </p>
      )}
      {found?.better.map(planOf)}
      {found && found.unproven.length > 0 && (
        <details>
          <summary>Plans that did about as well as the default</summary>
          {found.unproven.map(planOf)}
        </details>
      )}
    </div>
  );
}
