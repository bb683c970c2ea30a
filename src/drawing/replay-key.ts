import type { GameRecord } from "../formats/record.ts";
import type { TrailLine } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import type { Attack, Frame } from "../play/frames.ts";
import { describeTerm } from "../play/summary.ts";
import type { Side } from "../state/side.ts";
import { listed, lookUp, spelledOut } from "../text/words.ts";
import { PLACE_COLOUR } from "./areas.ts";
import { isMount, isMounted, isShown } from "./emblems.ts";
import { extraToken, fallenToken, figureToken, graveToken, lootToken } from "./figure.ts";
import { type KeyEntry, regionSample, SAMPLE_LINE } from "./key.ts";
import { troopLetters } from "./lettering.ts";
import { drawAttack, drawTrail } from "./marks.ts";
import { element, rounded } from "./svg.ts";

const MOST_NAMES = 4;

/** A side's troops: the letters of each, how many there are, and who among them has a name. */
export function troopEntries({ ruleset, roster }: GameRecord, side: Side): KeyEntry[] {
  const wording = wordingOf(ruleset);
  return [...troopLetters(roster)].flatMap(([troop, letters]) => {
    const members = roster.filter((entry) => entry.side === side && entry.troop === troop && entry.extra === undefined);
    if (members.length === 0) return [];
    const [first] = members;
    const names = [...new Set(members.map(({ name }) => name.replace(/ \d+$/, "")))];
    const own = names.filter((name) => lettersIn(name) !== lettersIn(troop));
    // A figure with no name of its own has the troop's, spelt as a player would.
    const title = names.find((name) => !own.includes(name))?.toLowerCase() ?? spelledOut(troop);
    const shown = own.length > MOST_NAMES ? [...own.slice(0, MOST_NAMES), "others"] : own;
    // A long base lies on its side and a big one shrinks, to fit the key.
    const { width, depth } = "diameter" in first.base ? { width: first.base.diameter, depth: 0 } : first.base;
    const look = { facing: depth > width ? 90 : 0, mounted: isMounted(wording, roster, first) };
    const token = figureToken(wording, first, letters, look);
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
export function markEntries({ ruleset, roster, scene }: GameRecord, frames: readonly Frame[]): KeyEntry[] {
  const wording = wordingOf(ruleset);
  const pieces = frames.flatMap(({ board }) => board.pieces);
  const manners = new Set(frames.flatMap(({ trails }) => trails.map(({ manner }) => manner)));
  const trails = Object.entries(wording.manners).flatMap(([manner, { trail }]) =>
    trail && manners.has(manner) ? trail : [],
  );
  const kinds = new Set(frames.flatMap(({ attacks }) => attacks.map(({ kind }) => kind)));
  const squares = roster.some(({ base }) => "width" in base);
  const sample = { side: 0, wounds: 1, base: squares ? { width: 1, depth: 1 } : { diameter: 1 } } as const;
  const trail = (line?: TrailLine): string => drawTrail({ line, points: SAMPLE_LINE }, 1);
  const attack = (kind: Attack["kind"]): string =>
    drawAttack({ kind, from: { x: -1.8, y: 0 }, to: { x: 1.8, y: 0 }, wounded: true });
  const entry = (wanted: boolean, sample: string, words: string): KeyEntry[] => (wanted ? [{ sample, words }] : []);
  const anyTough = roster.some(({ wounds }) => wounds > 1);
  const anyMount = roster.some((each) => isMount(wording, each));
  const anyFell = pieces.some(({ presence }) => presence === "dead" || presence === "fled");
  return [
    ...entry(squares, figureToken(wording, sample, ""), "the point is a figure's front"),
    ...entry(anyTough, figureToken(wording, { ...sample, wounds: 3 }, "", { wounds: 2 }), "two wounds left of three"),
    ...entry(anyMount, figureToken(wording, { ...sample, base: { diameter: 1.5 } }, "", { mounted: true }), "mounted"),
    ...Object.entries(wording.extras).flatMap(([extra, { key }]) => {
      const seen = pieces.find(({ id, presence }) => presence === "table" && roster[id].extra === extra);
      return seen ? [{ sample: extraToken(wording, extra, roster[seen.id].side), words: key }] : [];
    }),
    ...[...new Set(pieces.flatMap(({ conditions }) => conditions))]
      .filter((condition) => isShown(wording, condition))
      .map((condition) => ({
        sample: figureToken(wording, sample, "", { conditions: [condition] }),
        words: lookUp(wording.conditions, condition)?.key ?? spelledOut(condition),
      })),
    ...entry(manners.size > 0, trail(), "a move, from the dot"),
    ...[...new Set(trails)].map(({ line, key }) => ({ sample: trail(line), words: key })),
    ...entry(kinds.has("shot"), attack("shot"), "a shot; a filled head wounded"),
    ...entry(kinds.has("spell"), attack("spell"), "a spell"),
    ...entry(kinds.has("blow"), attack("blow"), "blows were struck"),
    ...entry(anyFell, fallenToken(0, sample, ""), "fell or ran off this turn"),
    ...entry(anyFell, graveToken(sample), "fell earlier"),
    ...entry(scene.markers.length > 0, lootToken(), "loot"),
    ...[...new Set(scene.scoring.filter((term) => "place" in term).map((term) => describeTerm(term)))].map((worth) => ({
      sample: regionSample(PLACE_COLOUR),
      words: `scores ${worth}`,
    })),
  ];
}
