import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../../formats/source.ts";
import { DEFAULT_IDS, DEFAULT_RULESET } from "../../play/defaults.ts";
import { COLOURS } from "../../play/summary.ts";
import { capitalised } from "../../play/words.ts";
import { PERSON } from "../../session/person.ts";
import { type Both, forBoth, SIDES, type Side, withSide } from "../../state/side.ts";
import { TableEditor } from "../editors/table-editor.tsx";
import { WarbandEditor } from "../editors/warband-editor.tsx";
import { engine, messageOf } from "../engine.ts";
import { Select } from "../fields.tsx";
import { FileButton } from "../file-button.tsx";
import { newSeed } from "../seed.ts";
import { ScenarioPreview } from "../table/scenario-preview.tsx";
import type { NewGame } from "../worker.ts";
import { CompareScreen } from "./compare-screen.tsx";
import { itemsOf, type Library, openLibrary, withOwnFile } from "./library.ts";

const PLAYERS: readonly (readonly [string, string])[] = [
  [PERSON, "You"],
  ["easy", "Computer, easy"],
  ["normal", "Computer, normal"],
  ["hard", "Computer, hard"],
];

const OPTIONS: Readonly<Record<string, string>> = {
  hills: "Higher ground",
  song: "Deaths worthy of song",
  shieldwall: "Shieldwalls",
  ranges: "Short-range missiles",
  flanks: "Flanks and rear",
};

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
  const [editing, setEditing] = useState<
    "table" | "compare" | ({ side: Side } & Awaited<ReturnType<typeof engine.editWarband>>)
  >();
  useEffect(() => void openLibrary().then(setLibrary), []);
  const scenario = library?.scenarios.get(picks.scenario);
  const [first, second] = forBoth((side) => library?.warbands.get(picks.warbands[side]));
  if (!library || !scenario || !first || !second) return null;

  const warbands = [first, second] as const;
  const options = {
    ...library.rulesets.find(({ id }) => id === picks.ruleset)?.options,
    ...scenario.options,
    ...picks.options,
  };

  async function open(source: Source, before: Library, side: Side = agents[1] === PERSON ? 1 : 0): Promise<void> {
    try {
      const after = await withOwnFile(before, source);
      const isScenario = after.scenarios !== before.scenarios;
      const { ruleset } = (isScenario ? after.scenarios : after.warbands).get(source.name) ?? picks;
      const kept = ruleset === picks.ruleset ? picks : usualPicks(ruleset);
      setLibrary(after);
      setPicks(
        isScenario
          ? { ...kept, scenario: source.name }
          : { ...kept, warbands: withSide(kept.warbands, side, source.name) },
      );
      setEditing(undefined);
      onProblem(undefined);
    } catch (error) {
      onProblem(messageOf(error));
    }
  }

  const onCancel = (): void => setEditing(undefined);
  if (editing === "compare") return <CompareScreen library={library} picks={picks} onLeave={onCancel} />;
  if (editing === "table")
    return <TableEditor start={scenario} onUse={(file) => open(file, library)} onCancel={onCancel} />;
  if (editing)
    return <WarbandEditor {...editing} onUse={(file) => open(file, library, editing.side)} onCancel={onCancel} />;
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
          items={itemsOf(library.scenarios, picks.ruleset)}
          onPick={(file) => setPicks({ ...picks, scenario: file, options: {} })}
        />
        <div class="about">
          <p class="note">{scenario.description}</p>
          <button type="button" aria-label="Edit the table" onClick={() => setEditing("table")}>
            Edit
          </button>
        </div>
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
              items={itemsOf(library.warbands, picks.ruleset)}
              onPick={(file) => setPicks({ ...picks, warbands: withSide(picks.warbands, side, file) })}
            />
            <div class="about">
              <p class="note">
                {warbands[side].figures.length} figures. {warbands[side].description}
              </p>
              <button
                type="button"
                aria-label={`Edit ${COLOURS[side]}'s warband`}
                onClick={async () => setEditing({ side, ...(await engine.editWarband(warbands[side])) })}
              >
                Edit
              </button>
            </div>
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
                {OPTIONS[option] ?? capitalised(option)}
              </label>
            ))}
          </fieldset>
        )}
        <div class="row">
          <button
            type="button"
            class="main"
            onClick={() => onStart({ scenario: { ...scenario, options }, warbands, agents, seed: newSeed() })}
          >
            Start the game
          </button>
          <FileButton label="Open a warband or scenario" onOpen={(source) => open(source, library)} />
          <button type="button" onClick={() => setEditing("compare")}>
            Compare my warbands
          </button>
        </div>
      </section>
      <ScenarioPreview scenario={scenario} />
    </main>
  );
}
