import type { JSX } from "preact";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES, withSide } from "../../state/side.ts";
import { centreOf } from "../../table/table.ts";
import { OptionPicks } from "../setup/option-picks.tsx";
import type { GameInfo } from "../worker.ts";
import { FieldEditor } from "./field-editor.tsx";
import { DEPLOYS_FIRST, LENGTH_FIELDS, MARKERS, scoringFields, seatFields } from "./scenario-fields.ts";
import type { Change } from "./shape-fields.tsx";

/** All of a scenario but its table. */
export function ScenarioForm({
  game,
  scenario,
  onChange,
}: {
  game: GameInfo;
  scenario: Scenario;
  onChange: Change<Scenario>;
}): JSX.Element {
  const whole = { value: scenario, scenario, onChange };
  const { seats, table } = scenario;
  return (
    <>
      <details>
        <summary>Length and size</summary>
        <FieldEditor fields={LENGTH_FIELDS} {...whole} />
      </details>
      <details>
        <summary>Sides and zones</summary>
        <FieldEditor fields={[DEPLOYS_FIRST]} {...whole} />
        {SIDES.map((side) => (
          <fieldset key={side} class={`side-${side}`}>
            <legend>{COLOURS[side]}</legend>
            <FieldEditor
              fields={seatFields(game.fields)}
              value={seats[side]}
              scenario={scenario}
              onChange={(seat, path) =>
                onChange({ ...scenario, seats: withSide(seats, side, seat) }, path && `${side} ${path}`)
              }
            />
          </fieldset>
        ))}
      </details>
      <details>
        <summary>Scoring</summary>
        <FieldEditor fields={scoringFields(centreOf(table))} {...whole} />
      </details>
      <details>
        <summary>Loot{game.fields.scenario.length > 0 && " and spoils"}</summary>
        <FieldEditor fields={[MARKERS, ...game.fields.scenario]} {...whole} />
      </details>
      {Object.keys(game.options).length > 0 && (
        <details>
          <summary>Optional rules</summary>
          <OptionPicks
            terms={game.optionTerms}
            options={{ ...game.options, ...scenario.options }}
            onChange={(options) => onChange({ ...scenario, options }, "")}
          />
        </details>
      )}
    </>
  );
}
