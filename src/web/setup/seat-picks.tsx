import type { JSX } from "preact";
import { PERSON } from "../../session/person.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, type Side, withSide } from "../../state/side.ts";
import { counted } from "../../text/words.ts";
import { Button, type Items, Select } from "../fields.tsx";
import type { ParsedFile } from "../store/labels.ts";
import { itemsOf, type Library } from "./library.ts";
import { OwnFileButton } from "./own-file-button.tsx";
import type { Picks } from "./picks.ts";

const PLAYERS: Items = [
  [PERSON, "You"],
  ["easy", "Computer, easy"],
  ["normal", "Computer, normal"],
  ["hard", "Computer, hard"],
];

/** Who plays one side, and with which warband. */
export function SeatPicks(props: {
  side: Side;
  scenario: Scenario;
  library: Library;
  currency: string;
  picks: Picks;
  setPicks: (picks: Picks) => void;
  onEdit: (file: ParsedFile, side: Side) => void;
  onNew: (side: Side) => void;
}): JSX.Element | null {
  const { side, scenario, library, currency, picks, setPicks } = props;
  const colour = COLOURS[side];
  const key = picks.warbands[side];
  const [chosen, table] = [library.listed.get(key), library.listed.get(picks.scenario)];
  if (!chosen || !("warband" in chosen) || !table || !("briefing" in table)) return null;
  const { warband, cost, note } = chosen;
  return (
    <fieldset class={`seat side-${side}`}>
      <legend>
        {colour}: {scenario.seats[side].role}
      </legend>
      <p class="note">
        <b>Goal:</b> {table.briefing.goals[side].summary}
      </p>
      <Select
        label={`${colour} player`}
        value={picks.agents[side]}
        items={PLAYERS}
        onPick={(agent) => setPicks({ ...picks, agents: withSide(picks.agents, side, agent) })}
      />
      <Select
        label={`${colour} warband`}
        value={key}
        items={itemsOf(library.warbands, picks.ruleset)}
        onPick={(file) => setPicks({ ...picks, warbands: withSide(picks.warbands, side, file) })}
      />
      <p class="note">
        <b>
          {counted(warband.figures.length, "figure")}, {cost} {currency}.
        </b>{" "}
        {warband.description} {note}
      </p>
      <div class="row small">
        <Button label="Edit" name={`Edit ${colour}'s warband`} onPress={() => props.onEdit({ warband }, side)} />
        <Button label="New warband" name={`New warband for ${colour}`} onPress={() => props.onNew(side)} />
        <OwnFileButton id={key} what={`${colour}'s warband`} />
      </div>
    </fieldset>
  );
}
