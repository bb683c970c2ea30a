import type { JSX } from "preact";
import { PLACE_COLOUR } from "../../drawing/areas.ts";
import { extraToken, graveToken, lootToken } from "../../drawing/figure.ts";
import { type KeyEntry, regionSample, SAMPLE_LINE, terrainEntries } from "../../drawing/key.ts";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawAttack, drawTrail } from "../../drawing/marks.ts";
import { element } from "../../drawing/svg.ts";
import type { Term } from "../../games/common/glossary.ts";
import type { Attack } from "../../play/frames.ts";
import type { Briefing } from "../../session/briefing.ts";
import type { PublicView } from "../../session/public-view.ts";
import { capitalised, spelledOut } from "../../text/words.ts";
import { termsOf } from "../explain/terms.tsx";
import { Markup } from "../markup.tsx";
import { inUnits, type Settings } from "../settings.ts";
import { Sheet } from "../sheet.tsx";
import { wordingIn } from "./figures.tsx";
import { boardToken, disc, PARTS } from "./token.ts";

const KEYS = [
  ["N, Shift-N", "the next figure to move, or the one before"],
  ["A, Shift-A", "the next figure of any side, or the one before"],
  ["1 to 9", "give that order or answer, or enter that die"],
  ["T", "the next target, with its odds; Enter attacks"],
  ["Arrows", "carry the figure an inch, or with Shift a tenth; Enter sets it down. With no figure, they pan"],
  ["Q, E", "turn it"],
  ["Space, Shift-Space", "pick the figure, or add it to those picked"],
  ["Escape", "put it back"],
  ["D", "done: deploy, end your moves, or go on"],
  ["U, H", "undo; hint, and again to take the hint"],
  ["+, −, F", "zoom; all of the table, or follow the action"],
  ["R", "the ruler, which the arrows draw out"],
  ["G, ?", "the goal; this key"],
];

function figureEntries(view: PublicView, briefing?: Briefing): KeyEntry[] {
  const { roster, board } = view;
  const [wording, letters] = [wordingIn(view), figureLetters(roster)];
  const isFirst = (id: number): boolean => roster.findIndex(({ troop }) => troop === roster[id].troop) === id;
  const plain = board.pieces.filter(({ id }) => roster[id].extra === undefined);
  const small = { ...plain[0], base: "diameter" in plain[0].base ? { diameter: 1 } : { width: 1, depth: 1 } };
  const sample = (id: number, conditions: string[] = [], wounds = roster[id].wounds): string =>
    boardToken(wording, roster, { ...small, id, facing: 0, conditions, wounds }, letters[id].replace(/\d+$/, ""));
  const tough = plain.find(({ id }) => roster[id].wounds > 1)?.id;
  return [
    ...plain
      .filter(({ id }) => isFirst(id))
      .map(({ id }) => ({ sample: sample(id), words: spelledOut(roster[id].troop) })),
    ...Object.entries(wording.extras).flatMap(([extra, { key }]) =>
      roster.some((entry) => entry.extra === extra) ? { sample: extraToken(wording, extra, 0), words: key } : [],
    ),
    ...PARTS.map(({ name, tint }) => ({ sample: disc(8, tint), words: name })),
    ...(tough === undefined
      ? []
      : [{ sample: sample(tough, [], roster[tough].wounds - 1), words: "a white dot for each Wound left" }]),
    ...("width" in small.base
      ? [{ sample: sample(plain[plain.length - 1].id), words: "the white point is its front" }]
      : []),
    ...Object.entries(briefing?.glossary.conditions ?? {}).map(([id, { name }]) => ({
      sample: sample(plain[plain.length - 1].id, [id]),
      words: name,
    })),
  ];
}

function markEntries({ scene }: PublicView): KeyEntry[] {
  const ring = (look: string): string => element("g", { class: look }, [element("circle", { class: "ring", r: 10 })]);
  const line = (look: string): string => element("path", { class: look, d: "M-24 0H24" });
  const patch = (look: string): string => element("rect", { class: look, x: -24, y: -10, width: 48, height: 20 });
  const attack = (kind: Attack["kind"]): string =>
    drawAttack({ kind, from: { x: -1.7, y: 0 }, to: { x: 1.7, y: 0 }, wounded: true });
  return [
    { sample: ring("ready"), words: "may move now" },
    { sample: ring("picked"), words: "picked" },
    { sample: ring("target"), words: "can be attacked, with the chance to wound it" },
    { sample: patch("reach"), words: "where it can go" },
    { sample: patch("shot-reach"), words: "where it can go and still shoot" },
    { sample: line("threat charge"), words: "an enemy who could charge it next" },
    { sample: line("threat shoot"), words: "an enemy who could shoot it next" },
    { sample: line("sketch hinted"), words: "a hint" },
    { sample: drawTrail({ points: SAMPLE_LINE }, 1), words: "the latest moves, each from its dot" },
    { sample: attack("shot"), words: "a shot; a filled head wounded" },
    { sample: attack("blow"), words: "blows were struck" },
    { sample: graveToken({ side: 0 }), words: "a figure fell here" },
    ...(scene.markers.length > 0 ? [{ sample: lootToken(), words: "loot" }] : []),
    ...(scene.scoring.some((term) => "place" in term)
      ? [{ sample: regionSample(PLACE_COLOUR), words: "the marked ground, which scores" }]
      : []),
  ];
}

function Samples({ title, entries }: { title: string; entries: readonly KeyEntry[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <ul class="samples">
        {entries.map(({ sample, words }) => (
          <li key={words}>
            <svg aria-hidden="true" viewBox="-28 -17 56 34">
              <Markup svg={sample} />
            </svg>
            {capitalised(words)}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Definitions({ title, terms }: { title: string; terms: readonly Term[] }): JSX.Element | null {
  if (terms.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      {terms.map(({ name, description }) => (
        <p key={name}>
          <b>{name}:</b> {description}
        </p>
      ))}
    </section>
  );
}

/** Every sign, word and key of the game screen. */
export function KeySheet(props: {
  view: PublicView;
  briefing?: Briefing;
  settings: Settings;
  onClose: () => void;
}): JSX.Element {
  const { view, briefing, settings } = props;
  const { terrain } = view.scene.table;
  const kinds = [...new Set(terrain.map(({ kind }) => kind))];
  const ground = terrainEntries(view.scene.table).map(({ sample, words }, index) => ({
    sample,
    words: inUnits(settings, `${words}. ${briefing?.glossary.terrain[kinds[index]] ?? ""}`),
  }));
  const measured = (terms: readonly Term[] = []): Term[] =>
    terms.map(({ name, description }) => ({ name, description: inUnits(settings, description) }));
  const phases = Object.values(briefing?.glossary.phases ?? {});
  return (
    <Sheet title="Key" onClose={props.onClose}>
      <Samples title="Figures" entries={figureEntries(view, briefing)} />
      <Samples title="Marks" entries={markEntries(view)} />
      {ground.length > 0 && <Samples title="Terrain" entries={ground} />}
      <Definitions title="A turn" terms={measured(phases)} />
      <Definitions title="Words" terms={measured(briefing && termsOf({ ...briefing.glossary, phases: {} }))} />
      <Definitions title="Optional rules in play" terms={measured(briefing?.options)} />
      <Definitions title="The keyboard" terms={KEYS.map(([name, description]) => ({ name, description }))} />
    </Sheet>
  );
}
