import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Source } from "../../parsing/source.ts";
import { COLOURS, forBoth, SIDES, type Side } from "../../state/side.ts";
import { listed } from "../../text/words.ts";
import { Button, Select } from "../fields.tsx";
import { FileButton } from "../file-button.tsx";
import { newSeed } from "../seed.ts";
import type { StoreEntry } from "../store/entry.ts";
import type { ParsedFile } from "../store/labels.ts";
import { titleOf } from "../store/titles.ts";
import { ScenarioPreview } from "../table/scenario-preview.tsx";
import type { NewGame } from "../worker.ts";
import { CompareScreen } from "./compare-screen.tsx";
import { chooseHouseRules } from "./house-rules.ts";
import { itemsOf, type Library, useLibrary } from "./library.ts";
import { OptionPicks } from "./option-picks.tsx";
import { OwnFileButton } from "./own-file-button.tsx";
import { blankPicks, type Picks, withDefaults } from "./picks.ts";
import { SeatPicks } from "./seat-picks.tsx";

/** One warband that costs this many times the other makes an unfair game. */
const UNEVEN = 1.15;

function unevenness({ listed: files }: Library, picks: Picks, currency: string): string | undefined {
  const costs = picks.warbands.map((key) => files.get(key)).map((file) => (file && "cost" in file ? file.cost : 0));
  const side = SIDES.find((one) => costs[one] > UNEVEN * costs[1 - one]);
  return side === undefined
    ? undefined
    : `An uneven game: ${COLOURS[side]} has ${costs[side]} ${currency} against ${costs[1 - side]}.`;
}

export function SetupScreen(props: {
  picks: Picks;
  setPicks: (picks: Picks) => void;
  onStart: (game: NewGame) => void;
  onLearn: () => void;
  onEdit: (file: ParsedFile, side?: Side) => void;
  /** A warband for a side, or else a table. */
  onNew: (ruleset: string, side?: Side) => void;
  onGoOn: (draft: StoreEntry) => void;
  onOpen: (file: Source) => void;
}): JSX.Element | null {
  const { setPicks, onStart, onEdit } = props;
  const library = useLibrary();
  const [isComparing, setComparing] = useState(false);
  const picks = library ? withDefaults(props.picks, library) : props.picks;
  const { agents, ruleset } = picks;
  const game = library?.games.find(({ id }) => id === ruleset);
  const scenario = library?.scenarios.get(picks.scenario);
  const [first, second] = forBoth((side) => library?.warbands.get(picks.warbands[side]));
  if (!library || !game) return null;

  const rules = library.rules?.ruleset === ruleset ? library.rules : undefined;
  const rulesFiles = library.rulesFiles.filter(({ about }) => about === `${game.title}.`);
  const rulesPick = rulesFiles.length > 0 && (
    <Select
      label="Rules"
      value={rules?.id ?? ""}
      items={[
        ["", "As shipped"],
        ...rulesFiles.map((entry) => [entry.id, titleOf(entry, rulesFiles, library)] as const),
      ]}
      onPick={chooseHouseRules}
    />
  );
  if (!scenario || !first || !second)
    return (
      <main class="saved">
        <p role="alert">The usual warband cannot be fielded under these rules. Choose others.</p>
        {rulesPick}
      </main>
    );

  const options = { ...game.options, ...scenario.options, ...picks.options };
  const warning = unevenness(library, picks, game.currency);
  if (isComparing)
    return <CompareScreen library={library} picks={picks} options={options} onLeave={() => setComparing(false)} />;
  return (
    <main class="setup">
      <section class="picks" aria-label="A new game">
        <div class="about welcome">
          <p>New here? A short game shows you how.</p>
          <Button label="Learn to play" onPress={props.onLearn} />
        </div>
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
          value={ruleset}
          items={library.games.map(({ id, title }) => [id, title])}
          onPick={(id) => setPicks(blankPicks(id, agents))}
        />
        {rulesPick}
        <Select
          label="Scenario"
          value={picks.scenario}
          items={itemsOf(library.scenarios, ruleset)}
          onPick={(file) => setPicks({ ...picks, scenario: file, options: {} })}
        />
        <p class="note">
          {scenario.description}{" "}
          {scenario.points !== undefined && `It is meant for ${scenario.points} ${game.currency} a side.`}
        </p>
        <div class="row small">
          <Button label="Edit" name="Edit the table" onPress={() => onEdit({ scenario })} />
          <Button label="New table" onPress={() => props.onNew(ruleset)} />
          <OwnFileButton id={picks.scenario} what="the table" />
        </div>
        {SIDES.map((side) => (
          <SeatPicks
            key={side}
            {...{ side, scenario, library, picks, setPicks, onEdit }}
            currency={game.currency}
            onNew={() => props.onNew(ruleset, side)}
          />
        ))}
        {Object.keys(options).length > 0 && (
          <details>
            <summary>Optional rules: {Object.values(options).filter(Boolean).length} in play</summary>
            <OptionPicks
              terms={game.optionTerms}
              options={options}
              onChange={(next) => setPicks({ ...picks, options: next })}
            />
          </details>
        )}
        {library.refused.length > 0 && (
          <p class="note">Saved, but not legal under these rules: {listed(library.refused.map(({ name }) => name))}.</p>
        )}
        <div class="row">
          <FileButton label="Open a warband, scenario or rules" onOpen={props.onOpen} />
          <Button label="Compare my warbands" onPress={() => setComparing(true)} />
        </div>
      </section>
      <ScenarioPreview scenario={scenario} />
      <div class="start">
        {warning && <p role="status">{warning}</p>}
        <Button
          label="Start the game"
          main
          onPress={() =>
            onStart({ scenario: { ...scenario, options }, warbands: [first, second], agents, seed: newSeed() })
          }
        />
      </div>
    </main>
  );
}
