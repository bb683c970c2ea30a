import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignEnd } from "../../games/feudal/campaign/campaign.ts";
import { Button, NumberField } from "../fields.tsx";

export function EndFields({ end, onChange }: { end: CampaignEnd; onChange: (end: CampaignEnd) => void }): JSX.Element {
  return (
    <>
      <div class="row">
        <NumberField
          label="Last round"
          none="none"
          value={end.rounds}
          onType={(rounds) => onChange({ ...end, rounds })}
        />
        <NumberField
          label="Infamy to win"
          none="none"
          value={end.infamy}
          onType={(infamy) => onChange({ ...end, infamy })}
        />
      </div>
      <p class="note">
        After the last round, the best share of wins takes it. A warband starts with about 70 Infamy, and a winning one
        gains about 25 a game.
      </p>
    </>
  );
}

export function ChangeEnd(props: { end: CampaignEnd; onSet: (end: CampaignEnd) => void }): JSX.Element {
  const [end, setEnd] = useState(props.end);
  return (
    <details>
      <summary>Change the end</summary>
      <EndFields end={end} onChange={setEnd} />
      <div class="row">
        <Button label="Set the end" onPress={() => props.onSet(end)} />
      </div>
    </details>
  );
}
