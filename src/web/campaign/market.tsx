import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Deal } from "../../games/feudal/campaign/campaign.ts";
import type { Offer } from "../../games/feudal/campaign/view.ts";
import { capitalised } from "../../text/words.ts";
import { Select } from "../fields.tsx";

const VERBS = { hire: "Hire", disarm: "Store", dismiss: "Dismiss" };

/** Every deal that the treasury can afford: troops, and gear for one model at a time. */
export function Market({ offers, onDeal }: { offers: readonly Offer[]; onDeal: (deal: Deal) => void }): JSX.Element {
  const names = [...new Set(offers.flatMap(({ deal }) => (deal.type === "hire" ? [] : deal.name)))];
  const [picked, setPicked] = useState<string>();
  // One who has just been hired is last, and is the one who needs arming.
  const name = picked === undefined ? names[0] : names.includes(picked) ? picked : names[names.length - 1];
  function makeDeal(deal: Deal): void {
    if (deal.type === "dismiss" && !confirm(`Dismiss ${deal.name} for good?`)) return;
    if (deal.type === "hire") setPicked("");
    onDeal(deal);
  }
  const buttonsFor = (wanted: (deal: Deal) => boolean): JSX.Element[] =>
    offers
      .filter(({ deal }) => wanted(deal))
      .map(({ deal, what, price }) => (
        <button key={deal.type + what} type="button" onClick={() => makeDeal(deal)}>
          {deal.type === "arm" ? capitalised(what) : `${VERBS[deal.type]} ${what}`.trim()}
          {(deal.type === "hire" || deal.type === "arm") && `, £${price}`}
        </button>
      ));
  const recruits = buttonsFor((deal) => deal.type === "hire");
  return (
    <>
      <h3>Recruits, who come unarmed</h3>
      <div class="row">{recruits.length > 0 ? recruits : <p class="note">There is nobody that you can hire.</p>}</div>
      <h3>Gear</h3>
      <Select label="For" value={name} items={names.map((each) => [each, each])} onPick={setPicked} />
      <div class="row">{buttonsFor((deal) => deal.type === "arm" && deal.name === name)}</div>
      <div class="row">
        {buttonsFor((deal) => (deal.type === "disarm" || deal.type === "dismiss") && deal.name === name)}
      </div>
    </>
  );
}
