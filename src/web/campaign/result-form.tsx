import type { JSX } from "preact";
import { FATES, type Report } from "../../games/feudal/campaign/campaign.ts";
import type { CampaignView } from "../../games/feudal/campaign/view.ts";
import { forBoth, SIDES, type Side, withSide } from "../../state/side.ts";
import { Button, NumberField, Select, Tick } from "../fields.tsx";

type SideReport = Report["sides"][Side];

const FATE_NAMES = { unhurt: "Unhurt", out: "Out of action", prisoner: "Prisoner" };
const MOST = 100;

function countOf(typed = 0): number {
  return Math.min(Math.max(Math.round(typed), 0), MOST);
}

export function blankReport({ sides }: CampaignView["next"]): Report {
  return {
    winner: null,
    sides: forBoth((side) => ({
      lootDice: 0,
      bannerLeft: false,
      models: sides[side].models.map(() => ({ fate: "unhurt", kills: 0 })),
    })),
  };
}

/** How a game went on a real table. */
export function ResultForm(props: {
  next: CampaignView["next"];
  report: Report;
  onChange: (report: Report) => void;
  onEnter: (report: Report) => void;
  onCancel: () => void;
}): JSX.Element {
  const { sides, prize } = props.next;
  const { report, onChange: setReport } = props;
  const amend = (side: Side, changes: Partial<SideReport>): void =>
    setReport({ ...report, sides: withSide(report.sides, side, { ...report.sides[side], ...changes }) });
  function setWinner(picked: string): void {
    const winner = SIDES.find((side) => String(side) === picked) ?? null;
    setReport({ winner, sides: forBoth((side) => ({ ...report.sides[side], lootDice: side === winner ? prize : 0 })) });
  }
  return (
    <>
      <Select
        label="Winner"
        value={String(report.winner)}
        items={[["null", "A draw"], ...SIDES.map((side) => [String(side), sides[side].name] as const)]}
        onPick={setWinner}
      />
      <p class="note">Loot dice are the scenario's alone. Kills are enemies that the model put out of action.</p>
      {SIDES.map((side) => {
        const { lootDice, bannerLeft, models } = report.sides[side];
        const amendModel = (index: number, changes: Partial<SideReport["models"][number]>): void =>
          amend(side, { models: models.with(index, { ...models[index], ...changes }) });
        return (
          <fieldset key={side} class="result">
            <legend>{sides[side].name}</legend>
            <NumberField
              label="Loot dice"
              value={lootDice}
              onType={(typed) => amend(side, { lootDice: countOf(typed) })}
            />
            {sides[side].hasBanner && (
              <Tick
                label="The banner was left lying"
                checked={bannerLeft}
                onChange={() => amend(side, { bannerLeft: !bannerLeft })}
              />
            )}
            {sides[side].models.map((name, index) => (
              <div key={name} class="fate">
                <Select
                  label={name}
                  value={models[index].fate}
                  items={FATES.map((fate) => [fate, FATE_NAMES[fate]])}
                  onPick={(picked) => amendModel(index, { fate: FATES.find((fate) => fate === picked) })}
                />
                <NumberField
                  label="Kills"
                  value={models[index].kills}
                  onType={(typed) => amendModel(index, { kills: countOf(typed) })}
                />
              </div>
            ))}
          </fieldset>
        );
      })}
      <div class="row">
        <Button label="Enter this result" main onPress={() => props.onEnter(report)} />
        <Button label="Cancel" onPress={props.onCancel} />
      </div>
    </>
  );
}
