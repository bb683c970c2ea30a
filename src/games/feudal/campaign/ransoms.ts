import { sumOf } from "../rules/dice.ts";
import type { Books, Procedure } from "./books.ts";
import { isLeader } from "./members.ts";

const RANSOM = 6;

/** A lord's price is 6 + 2D6 pounds, and any other hero's 6 + 1D6. */
export function takePrisoner(books: Books, company: number, name: string, captor: number): void {
  const member = books.find(company, name);
  if (!member || member.heldBy) return;
  const dice = books.roll(isLeader(member, books.data) ? 2 : 1);
  const ransom = RANSOM + sumOf(dice);
  books.note(company, `${name} is held by ${books.companies[captor].name}, for £${ransom}.`, dice);
  books.update(company, { ...member, heldBy: { company: captor, ransom } });
}

/** Offers to pay for each prisoner that the treasury can afford. */
export function* payRansoms(books: Books, company: number): Procedure {
  books.newlyPaid.delete(company);
  for (const { heldBy, ...member } of books.companies[company].members) {
    const { treasury, name } = books.companies[company];
    if (!heldBy || heldBy.ransom > treasury) continue;
    const { ransom } = heldBy;
    const question = `Do you pay £${ransom} of your £${treasury} for ${member.name}? Until it is paid he misses games.`;
    if (!(yield* books.confirm(company, question, "Pay", "Not now"))) continue;
    books.book(company, -ransom, `${member.name} is ransomed.`);
    books.book(heldBy.company, ransom, `${name} pays the ransom of ${member.name}.`);
    books.newlyPaid.add(heldBy.company);
    books.update(company, member);
  }
}

/** Whoever has been paid a ransom may pay one with it, even a warband that did not play, until nobody pays. */
export function* passRansomsOn(books: Books): Procedure {
  // A set's loop also comes to what is added while it runs.
  for (const company of books.newlyPaid) yield* payRansoms(books, company);
}
