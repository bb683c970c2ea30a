import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Source } from "../../parsing/source.ts";
import { PERSON } from "../../session/person.ts";
import { COLOURS, forBoth, SIDES, type Side, withSide } from "../../state/side.ts";
import { Button, type Items, Select, Ticks } from "../fields.tsx";
import { FileButton } from "../file-button.tsx";
import { newSeed } from "../seed.ts";
import type { StoreEntry } from "../store/entry.ts";
import type { ParsedFile } from "../store/labels.ts";
import { ScenarioPreview } from "../table/scenario-preview.tsx";
import type { NewGame } from "../worker.ts";
import { CompareScreen } from "./compare-screen.tsx";
import { itemsOf, useLibrary } from "./library.ts";
import { blankPicks, type Picks, withDefaults } from "./picks.ts";

const PLAYERS: Items = [
  [PERSON, "You"],
  ["easy", "Computer, easy"],
  ["normal", "Computer, normal"],
  ["hard", "Computer, hard"],
];

export function SetupScreen(props: {
  picks: Picks;
  setPicks: (picks: Picks) => void;
  onStart: (game: NewGame) => void;
  onEdit: (file: ParsedFile, side?: Side) => void;
  onGoOn: (draft: StoreEntry) => void;
  onOpen: (file: Source) => void;
}): JSX.Element | null {
  const { setPicks, onStart, onEdit } = props;
  const library = useLibrary();
  const [isComparing, setComparing] = useState(false);
  const picks = library ? withDefaults(props.picks, library) : props.picks;
  const { agents } = picks;
  const game = library?.games.find(({ id }) => id === picks.ruleset);
  const scenario = library?.scenarios.get(picks.scenario);
  const [first, second] = forBoth((side) => library?.warbands.get(picks.warbands[side]));
  if (!library || !game || !scenario || !first || !second) return null;

  const warbands = [first, second] as const;
  const options = { ...game.options, ...scenario.options, ...picks.options };
  const optionIds = Object.keys(options);

  if (isComparing)
    return <CompareScreen library={library} picks={picks} options={options} onLeave={() => setComparing(false)} />;
  return (
    <main class="setup">
      <section class="picks">
        {library.drafts.slice(0, 1).map((draft) => (
          <div key={draft.id} class="about">
            <p class="note">
              Your draft "{draft.name}" is unfinished. {draft.about}
            </p>
            <Button label="Go on editing" onPress={() => props.onGoOn(draft)} />
          </div>
        ))}
        <Select
          label="Game"
          value={picks.ruleset}
          items={library.games.map(({ id, title }) => [id, title])}
          onPick={(ruleset) => setPicks(blankPicks(ruleset, agents))}
        />
        <Select
          label="Scenario"
          value={picks.scenario}
          items={itemsOf(library.scenarios, picks.ruleset)}
          onPick={(file) => setPicks({ ...picks, scenario: file, options: {} })}
        />
        <div class="about">
          <p class="note">{scenario.description}</p>
          <Button label="Edit" name="Edit the table" onPress={() => onEdit({ scenario })} />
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
              onPick={(agent) => setPicks({ ...picks, agents: withSide(agents, side, agent) })}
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
              <Button
                label="Edit"
                name={`Edit ${COLOURS[side]}'s warband`}
                onPress={() => onEdit({ warband: warbands[side] }, side)}
              />
            </div>
          </fieldset>
        ))}
        {optionIds.length > 0 && (
          <Ticks
            legend="Optional rules"
            items={optionIds.map((id) => [id, game.optionNames[id] ?? id])}
            ticked={optionIds.filter((id) => options[id])}
            onChange={(ticked) =>
              setPicks({ ...picks, options: Object.fromEntries(optionIds.map((id) => [id, ticked.includes(id)])) })
            }
          />
        )}
        <div class="row">
          <Button
            label="Start the game"
            main
            onPress={() => onStart({ scenario: { ...scenario, options }, warbands, agents, seed: newSeed() })}
          />
          <FileButton label="Open a warband or scenario" onOpen={props.onOpen} />
          <Button label="Compare my warbands" onPress={() => setComparing(true)} />
        </div>
      </section>
      <ScenarioPreview scenario={scenario} />
    </main>
  );
}
