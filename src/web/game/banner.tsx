import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Breach } from "../../rules/ruleset.ts";
import type { DragPreview } from "../../session/preview.ts";
import { capitalised, counted } from "../../text/words.ts";
import { Button } from "../fields.tsx";
import { inUnits, type Settings } from "../settings.ts";
import type { Hand } from "./use-hand.ts";

function warningsOf({ odds, forfeitsShot, threats = [] }: DragPreview): string[] {
  const chargers = threats.filter(({ way }) => way === "charge").length;
  const shooters = threats.length - chargers;
  if (odds) return [`${odds.words}.`];
  return [
    ...(forfeitsShot ? ["After so long a move, it cannot shoot this turn."] : []),
    ...(chargers > 0 ? [`${counted(chargers, "foe")} could charge it there.`] : []),
    ...(shooters > 0 ? [`${counted(shooters, "foe")} could shoot it there.`] : []),
  ];
}

/** Over the foot of the table: the odds or the fault of what is in hand, and the button that confirms it. */
export function Banner({ hand, breach, settings }: { hand: Hand; breach?: Breach; settings: Settings }): JSX.Element {
  const { proposal, moving, placing } = hand;
  const { preview } = moving;
  const [closed, setClosed] = useState<Breach>();
  const fault = proposal?.choice ? undefined : preview ? preview.breach : (placing.breach ?? breach);
  const refusal = fault === closed ? undefined : fault;
  const { label, odds } = proposal?.choice ?? {};
  const said = label ? [`${label}.`, odds ? `${odds.words}.` : ""] : preview ? warningsOf(preview) : [];
  const words = refusal ? `${capitalised(refusal.message)}.` : said.join(" ");
  const isOffered = proposal && !fault && (proposal.choice ?? preview);
  const isPressable = proposal !== undefined || !preview;
  return (
    <div class={`banner ${refusal ? "bad" : ""} ${words || isOffered ? "" : "empty"}`}>
      <p role="status">{inUnits(settings, words)}</p>
      {isOffered && (
        <Button label={proposal.target === undefined ? "Move here" : "Attack"} main onPress={proposal.confirm} />
      )}
      {isPressable && (words || isOffered) && (
        <Button
          label="×"
          name={proposal ? "Cancel" : "Close the message"}
          onPress={() => (proposal ? hand.withdraw() : setClosed(fault))}
        />
      )}
    </div>
  );
}
