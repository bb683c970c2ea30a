import type { JSX } from "preact";
import type { SuggestedDeployment } from "../../session/deployments.ts";
import { Button } from "../fields.tsx";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import { useSearch } from "../use-search.tsx";
import { session, worker } from "../worker-client.ts";
import type { LiveGame } from "./use-game.ts";

const SECONDS = 45;

function Plan({ suggested, act }: { suggested: SuggestedDeployment; act: LiveGame["act"] }): JSX.Element {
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
        <Button
          label="Lay it out"
          name={`Lay out ${name.toLowerCase()}`}
          onPress={() => act(() => session.layOut({ name, deployment }))}
        />
        <Button label="Save its plan" onPress={() => download(`${file}.html`, suggested.sheet)} />
        <Button label="Save its map" onPress={() => download(`${file}.svg`, suggested.map)} />
        <Button label="Save its file" onPress={() => download(`${file}.yaml`, suggested.text)} />
      </div>
    </article>
  );
}

/** Searches for deployments or opens one, and lays it out for the player to use or change. */
export function DeploymentAdvice({ act }: Pick<LiveGame, "act">): JSX.Element {
  const { found, status, isRunning, run } = useSearch<SuggestedDeployment[]>();
  return (
    <div class="advice">
      <div class="row">
        <Button
          label="Suggest a deployment"
          disabled={isRunning}
          onPress={() => run((onProgress) => worker.suggest(SECONDS, onProgress))}
        />
        <FileButton label="Open a deployment" onOpen={(source) => act(() => worker.openDeployment(source))} />
      </div>
      {status}
      {found?.length === 0 && (
        <p role="status">
          <b>Keep the default deployment.</b> No plan that was tried was shown to beat it.
        </p>
      )}
      {found?.map((suggested) => (
        <Plan key={suggested.name} suggested={suggested} act={act} />
      ))}
    </div>
  );
}
