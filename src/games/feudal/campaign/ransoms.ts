import { sumOf } from "../rules/dice.ts";
import type { AftermathDraft, Procedure } from "./aftermath-draft.ts";
import { isLeader } from "./members.ts";

/** A lord's price has 2D6 pounds added, and any other hero's 1D6. */
export function takePrisoner(draft: AftermathDraft, company: number, name: string, captor: number): void {
  const member = draft.find(company, name);
  if (!member || member.heldBy) return;
  const dice = draft.roll(isLeader(member, draft.data) ? 2 : 1);
  const ransom = draft.data.campaign.ransom + sumOf(dice);
  draft.note(company, `${name} is held by ${draft.companies[captor].name}, for £${ransom}.`, dice);
  draft.update(company, { ...member, heldBy: { company: captor, ransom } });
}

/** Offers to pay for each prisoner that the treasury can afford. */
export function* payRansoms(draft: AftermathDraft, company: number): Procedure {
  draft.newlyPaid.delete(company);
  for (const { heldBy, ...member } of draft.companies[company].members) {
    const { treasury, name } = draft.companies[company];
    if (!heldBy || heldBy.ransom > treasury) continue;
    const { ransom } = heldBy;
    const question = `Do you pay £${ransom} of your £${treasury} for ${member.name}? Until it is paid he misses games.`;
    const choice = { kind: "ransom", member: { ...member, heldBy }, price: ransom } as const;
    if (!(yield* draft.confirm(company, choice, question, "Pay", "Not now"))) continue;
    draft.transact(company, -ransom, `${member.name} is ransomed.`);
    draft.transact(heldBy.company, ransom, `${name} pays the ransom of ${member.name}.`);
    draft.newlyPaid.add(heldBy.company);
    draft.update(company, member);
  }
}

/** Whoever has been paid a ransom may pay one with it, even a warband that did not play, until nobody pays. */
export function* passRansomsOn(draft: AftermathDraft): Procedure {
  // A set's loop also comes to what is added while it runs.
  for (const company of draft.newlyPaid) yield* payRansoms(draft, company);
}
