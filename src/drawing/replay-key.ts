import type { GameRecord } from "../formats/record.ts";
import type { Attack, Frame } from "../play/frames.ts";
import { describeTerm } from "../play/summary.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { Side } from "../state/side.ts";
import { listed, lookUp, spelledOut } from "../text/words.ts";
import { PLACE_COLOUR } from "./areas.ts";
import { emblemOf, isMounted, isShown } from "./emblems.ts";
import { extraToken, fallenToken, figureToken, graveToken, lootToken } from "./figure.ts";
import { type KeyEntry, regionSample, SAMPLE_LINE } from "./key.ts";
import { troopLetters } from "./lettering.ts";
import { drawClash, drawMissile, drawTrail, isCharge } from "./marks.ts";
import { element, rounded } from "./svg.ts";

const MOST_NAMES = 4;
const EXTRAS = { mount: "a loose mount", monk: "a monk", captive: "the captive" };
const CONDITIONS = { prone: "on the ground", stunned: "unhorsed this turn", "holding-captive": "holds the captive" };

/** A side's troops: the letters of each, how many there are, and who among them has a name. */
export function troopEntries(roster: readonly RosterEntry[], side: Side): KeyEntry[] {
  return [...troopLetters(roster)].flatMap(([troop, letters]) => {
    const members = roster.filter((entry) => entry.side === side && entry.troop === troop && !emblemOf(entry.extra));
    if (members.length === 0) return [];
    const [first] = members;
    const names = [...new Set(members.map(({ name }) => name.replace(/ \d+$/, "")))];
    const own = names.filter((name) => lettersIn(name) !== lettersIn(troop));
    // A figure with no name of its own has the troop's, spelt as a player would.
    const title = names.find((name) => !own.includes(name))?.toLowerCase() ?? spelledOut(troop);
    const shown = own.length > MOST_NAMES ? [...own.slice(0, MOST_NAMES), "others"] : own;
    // A long base lies on its side and a big one shrinks, to fit the key.
    const { width, depth } = "diameter" in first.base ? { width: first.base.diameter, depth: 0 } : first.base;
    const token = figureToken(
      { facing: depth > width ? 90 : 0, wounds: first.wounds, conditions: [], mounted: isMounted(roster, first) },
      first,
      letters,
    );
    const shrink = Math.min(1.15, 1.4 / Math.min(width, depth || width), 2.8 / Math.max(width, depth));
    return {
      sample: element("g", { transform: `scale(${rounded(shrink)})` }, [token]),
      words: `${members.length} × ${title}${own.length > 0 ? `: ${listed(shown)}` : ""}`,
    };
  });
}

function lettersIn(name: string): string {
  return name.toLowerCase().replace(/[\s'_-]/g, "");
}

/** The marks that this game's panels use, and no others. */
export function markEntries({ roster, scene }: GameRecord, frames: readonly Frame[]): KeyEntry[] {
  const pieces = frames.flatMap(({ board }) => board.pieces);
  const manners = new Set(frames.flatMap(({ trails }) => trails.map(({ manner }) => manner)));
  const kinds = new Set(frames.flatMap(({ attacks }) => attacks.map(({ kind }) => kind)));
  const squares = roster.some(({ base }) => "width" in base);
  const model = { side: 0, wounds: 1, base: squares ? { width: 1, depth: 1 } : { diameter: 1 } } as const;
  const figure = (conditions: string[], wounds = 1, full = 1): string =>
    figureToken({ facing: 0, wounds, conditions }, { ...model, wounds: full }, "");
  const trail = (manner: string): string => drawTrail({ manner, points: SAMPLE_LINE }, 1);
  const missile = (kind: Attack["kind"]): string =>
    drawMissile({ kind, from: { x: -1.8, y: 0 }, to: { x: 1.8, y: 0 }, wounded: true });
  const entry = (wanted: boolean, sample: string, words: string): KeyEntry[] => (wanted ? [{ sample, words }] : []);
  const anyFell = pieces.some(({ presence }) => presence === "dead" || presence === "fled");
  return [
    ...entry(squares, figure([]), "the point is a figure's front"),
    ...entry(
      roster.some(({ wounds }) => wounds > 1),
      figure([], 2, 3),
      "two wounds left of three",
    ),
    ...entry(
      roster.some(({ extra }) => extra === "mount"),
      figureToken({ facing: 0, wounds: 1, conditions: [], mounted: true }, { ...model, base: { diameter: 1.5 } }, ""),
      "mounted",
    ),
    ...Object.entries(EXTRAS).flatMap(([extra, words]) => {
      const seen = pieces.find(({ id, presence }) => presence === "table" && roster[id].extra === extra);
      return seen ? [{ sample: extraToken(extra, roster[seen.id].side), words }] : [];
    }),
    ...[...new Set(pieces.flatMap(({ conditions }) => conditions))].filter(isShown).map((condition) => ({
      sample: figure([condition]),
      words: lookUp(CONDITIONS, condition) ?? spelledOut(condition),
    })),
    ...entry(manners.size > 0, trail("walk"), "a move, from the dot"),
    ...entry([...manners].some(isCharge), trail("charge"), "a charge with the lance"),
    ...entry(manners.has("flee") || manners.has("withdraw"), trail("flee"), "fled or withdrew"),
    ...entry(manners.has("fly") || manners.has("teleport"), trail("fly"), "flew or was teleported"),
    ...entry(kinds.has("shot"), missile("shot"), "a shot; a filled head wounded"),
    ...entry(kinds.has("spell"), missile("spell"), "a spell"),
    ...entry(kinds.has("blow"), drawClash({ x: 0, y: 0 }), "blows were struck"),
    ...entry(anyFell, fallenToken(0, model, ""), "fell or ran off this turn"),
    ...entry(anyFell, graveToken(model), "fell earlier"),
    ...entry(scene.markers.length > 0, lootToken(), "loot"),
    ...[...new Set(scene.scoring.filter((term) => "place" in term).map(describeTerm))].map((worth) => ({
      sample: regionSample(PLACE_COLOUR),
      words: `scores ${worth}`,
    })),
  ];
}
