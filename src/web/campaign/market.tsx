import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Deal } from "../../games/feudal/campaign/campaign.ts";
import type { MarketView, Offer } from "../../games/feudal/campaign/offers.ts";
import { StatLine } from "../explain/terms.tsx";
import { Button, Select } from "../fields.tsx";

const VERBS = { hire: "Hire", arm: "Buy", disarm: "Store", dismiss: "Dismiss" };

function OfferRow({ offer, onDeal }: { offer: Offer; onDeal: (deal: Deal) => void }): JSX.Element {
  const { deal, what, price, description, refusal, card } = offer;
  const isPaid = (deal.type === "hire" || deal.type === "arm") && price !== undefined;
  const label = `${VERBS[deal.type]}${isPaid ? `, £${price}` : ""}`;
  return (
    <li>
      <div>
        <b>{what}</b> <span class="note">{description}</span> {refusal && <span class="refusal">{refusal}</span>}
      </div>
      <Button label={label} name={`${label}: ${what}`} disabled={refusal !== undefined} onPress={() => onDeal(deal)} />
      {card && <StatLine card={card} isInText />}
    </li>
  );
}

/** Every troop for hire, and gear for one model at a time: what each does and costs, even if it cannot be afforded. */
export function Market({ market, onDeal }: { market: MarketView; onDeal: (deal: Deal) => void }): JSX.Element {
  const { offers, members } = market;
  const [picked, setPicked] = useState<string>();
  const [isArming, setArming] = useState(false);
  const [known, setKnown] = useState<readonly string[]>();
  // One who has just been hired is the one who needs arming.
  const member = members.find(({ name }) => (known ? !known.includes(name) : name === picked)) ?? members[0];
  function pick(name: string): void {
    setKnown(undefined);
    setPicked(name);
  }
  function makeDeal(deal: Deal): void {
    if (deal.type === "dismiss" && !confirm(`Dismiss ${deal.name} for good?`)) return;
    if (deal.type === "hire") {
      setKnown(members.map(({ name }) => name));
      setArming(true);
    }
    onDeal(deal);
  }
  const shown = offers.filter(({ deal }) => (deal.type === "hire" ? !isArming : isArming && deal.name === member.name));
  return (
    <div class="market" data-keeps-focus>
      <div class="row">
        <Button label="Recruits" pressed={!isArming} onPress={() => setArming(false)} />
        <Button label="Gear" pressed={isArming} onPress={() => setArming(true)} />
      </div>
      {isArming ? (
        <>
          <Select label="For" value={member.name} items={members.map(({ name }) => [name, name])} onPick={pick} />
          <StatLine card={member.card} />
        </>
      ) : (
        <p class="note">They come unarmed. Buy their weapons under Gear.</p>
      )}
      <ul>
        {shown.map((offer) => (
          <OfferRow key={offer.what} offer={offer} onDeal={makeDeal} />
        ))}
      </ul>
    </div>
  );
}
