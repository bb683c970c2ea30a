import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../../formats/source.ts";
import { DEFAULT_IDS, DEFAULT_RULESET } from "../../play/defaults.ts";
import { COLOURS } from "../../play/summary.ts";
import { capitalised } from "../../play/words.ts";
import { PERSON } from "../../session/person.ts";
import { type Both, forBoth, SIDES, withSide } from "../../state/side.ts";
import { messageOf } from "../engine.ts";
import { FileButton } from "../file-button.tsx";
import { ScenarioPreview } from "../table/scenario-preview.tsx";
import type { NewGame } from "../worker.ts";
import { type Library, shippedLibrary, withFile } from "./library.ts";

const PLAYERS: readonly (readonly [string, string])[] = [
  [PERSON, "You"],
  ["easy", "Computer, easy"],
  ["normal", "Computer, normal"],
  ["hard", "Computer, hard"],
];

interface Picks {
  readonly ruleset: string;
  readonly scenario: string;
  readonly warbands: Both<string>;
  readonly options: Readonly<Record<string, boolean>>;
}

function usualPicks(ruleset: string): Picks {
  const { scenario, warband } = DEFAULT_IDS[ruleset];
  return { ruleset, scenario, warbands: [warband, warband], options: {} };
}

function Select(props: {
  label: string;
  value: string;
  items: readonly (readonly [string, string])[];
  onPick: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        onChange={({ currentTarget }) => props.onPick(currentTarget.value)}
      >
        {props.items.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SetupScreen({
  onStart,
  onProblem,
}: {
  onStart: (game: NewGame) => void;
  onProblem: (problem?: string) => void;
}): JSX.Element | null {
  const [library, setLibrary] = useState<Library>();
  const [picks, setPicks] = useState(usualPicks(DEFAULT_RULESET));
  const [agents, setAgents] = useState<Both<string>>([PERSON, "normal"]);
  useEffect(() => void shippedLibrary().then(setLibrary), []);
  const scenario = library?.scenarios.get(picks.scenario);
  const [first, second] = forBoth((side) => library?.warbands.get(picks.warbands[side]));
  if (!library || !scenario || !first || !second) return null;

  const warbands = [first, second] as const;
  const options = {
    ...library.rulesets.find(({ id }) => id === picks.ruleset)?.options,
    ...scenario.options,
    ...picks.options,
  };
  const itemsOf = (files: ReadonlyMap<string, { ruleset: string; name: string }>): [string, string][] =>
    [...files].filter(([, { ruleset }]) => ruleset === picks.ruleset).map(([file, { name }]) => [file, name]);
  const seed = (): number =>
    Number(
      new URLSearchParams(location.search).get("seed")?.match(/^\d{1,15}$/)?.[0] ??
        crypto.getRandomValues(new Uint32Array(1))[0],
    );

  async function open(source: Source, before: Library): Promise<void> {
    try {
      const after = await withFile(before, source);
      const isScenario = after.scenarios !== before.scenarios;
      const { ruleset } = (isScenario ? after.scenarios : after.warbands).get(source.name) ?? picks;
      const kept = ruleset === picks.ruleset ? picks : usualPicks(ruleset);
      setLibrary(after);
      setPicks(
        isScenario
          ? { ...kept, scenario: source.name }
          : { ...kept, warbands: withSide(kept.warbands, agents[1] === PERSON ? 1 : 0, source.name) },
      );
      onProblem(undefined);
    } catch (error) {
      onProblem(messageOf(error));
    }
  }

  return (
    <main class="setup">
      <section class="picks">
        <Select
          label="Game"
          value={picks.ruleset}
          items={library.rulesets.map(({ id, title }) => [id, title])}
          onPick={(ruleset) => setPicks(usualPicks(ruleset))}
        />
        <Select
          label="Scenario"
          value={picks.scenario}
          items={itemsOf(library.scenarios)}
          onPick={(file) => setPicks({ ...picks, scenario: file, options: {} })}
        />
        <p class="note">{scenario.description}</p>
        {SIDES.map((side) => (
          <fieldset key={side} class={`seat side-${side}`}>
            <legend>
              {COLOURS[side]}: {scenario.seats[side].role}
            </legend>
            <Select
              label={`${COLOURS[side]} player`}
              value={agents[side]}
              items={PLAYERS}
              onPick={(agent) => setAgents(withSide(agents, side, agent))}
            />
            <Select
              label={`${COLOURS[side]} warband`}
              value={picks.warbands[side]}
              items={itemsOf(library.warbands)}
              onPick={(file) => setPicks({ ...picks, warbands: withSide(picks.warbands, side, file) })}
            />
            <p class="note">
              {warbands[side].figures.length} figures. {warbands[side].description}
            </p>
          </fieldset>
        ))}
        {Object.keys(options).length > 0 && (
          <fieldset class="options">
            <legend>Optional rules</legend>
            {Object.entries(options).map(([option, on]) => (
              <label key={option} class="tick">
                <input
                  type="checkbox"
                  checked={on}
                  onChange={() => setPicks({ ...picks, options: { ...picks.options, [option]: !on } })}
                />
                {capitalised(option)}
              </label>
            ))}
          </fieldset>
        )}
        <div class="row">
          <button
            type="button"
            class="main"
            onClick={() => onStart({ scenario: { ...scenario, options }, warbands, agents, seed: seed() })}
          >
            Start the game
          </button>
          <FileButton label="Open a warband or scenario" onOpen={(source) => open(source, library)} />
        </div>
      </section>
      <ScenarioPreview scenario={scenario} />
    </main>
  );
}
