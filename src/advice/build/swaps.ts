// A build as a change to the player's own warband.

import { group } from "d3-array";
import { keyOf, type UnnamedRecruit } from "../../games/common/recruiter.ts";
import { formatOf } from "../../games/index.ts";
import type { Recruit, Warband } from "../../state/warband.ts";
import { capitalised } from "../../text/words.ts";

export interface Swap {
  /** The player's figures that go, or that change their kit. */
  readonly out: readonly Recruit[];
  readonly added: readonly UnnamedRecruit[];
}

/** More kinds than this, out or in, make another warband and not a swap. */
const MOST_KINDS = 2;
/** The same for the share of its figures that go. */
const MOST_GONE = 0.5;

/** Of like figures the last go first, since a player names his favourites first. */
export function swapBetween(own: Warband, build: Warband): Swap {
  const added: UnnamedRecruit[] = [...build.figures];
  const out = own.figures.filter((figure) => {
    const index = added.findIndex((other) => keyOf(other) === keyOf(figure));
    if (index !== -1) added.splice(index, 1);
    return index === -1;
  });
  return { out, added };
}

export function isSmallSwap(own: Warband, build: Warband): boolean {
  const { out, added } = swapBetween(own, build);
  const kinds = [out, added].map((figures) => group(figures as UnnamedRecruit[], keyOf).size);
  const isChanged = out.length + added.length > 0;
  return isChanged && Math.max(...kinds) <= MOST_KINDS && out.length <= Math.ceil(MOST_GONE * own.figures.length);
}

/** The build in the player's own order and names. A figure that only changes its kit is still the same man. */
export function withOwnNames(own: Warband, build: Warband): Warband {
  const { out, added } = swapBetween(own, build);
  const newcomers = [...added];
  const figures = own.figures.flatMap((figure): Recruit[] => {
    if (!out.includes(figure)) return [figure];
    const index = newcomers.findIndex(({ troop }) => troop !== undefined && troop === figure.troop);
    return index === -1 ? [] : [{ ...newcomers.splice(index, 1)[0], name: figure.name }];
  });
  const taken = new Set(own.figures.map(({ name }) => name.toLowerCase()));
  for (const { troop, stats } of newcomers) {
    const stem = capitalised(troop === undefined ? "warrior" : formatOf(own.ruleset).troopName(troop));
    const isNumbered = taken.has(stem.toLowerCase()) || build.figures.filter((one) => one.troop === troop).length > 1;
    let number = 1;
    while (taken.has(`${stem} ${number}`.toLowerCase())) number++;
    const name = isNumbered ? `${stem} ${number}` : stem;
    taken.add(name.toLowerCase());
    figures.push({ name, troop, stats });
  }
  return { ...build, figures };
}
