import type { JSX } from "preact";
import { STAT_TITLES, STEPS } from "../../games/feudal/campaign/campaign.ts";
import type { CampaignView, GameLedger } from "../../games/feudal/campaign/view.ts";
import { capitalised } from "../../text/words.ts";
import { Button } from "../fields.tsx";
import { download } from "../files.ts";
import { worker } from "../worker-client.ts";

function Grid({
  heads,
  rows,
}: {
  heads: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]}>
            {cells.map((cell, index) => (
              <td key={heads[index]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ standings }: Pick<CampaignView, "standings">): JSX.Element {
  return (
    <Grid
      heads={["Warband", "Games", "Won", "Models", "Infamy", "Treasury"]}
      rows={standings.map(({ name, player, games, wins, models, infamy, treasury }) => [
        player === "person" ? `${name} (yours)` : name,
        games,
        wins,
        models,
        infamy,
        `£${treasury}`,
      ])}
    />
  );
}

export function Rosters({ rosters, file }: Pick<CampaignView, "rosters"> & { file: string }): JSX.Element {
  return (
    <>
      {rosters.map(({ name, stores, lines }, index) => (
        <details key={name} class="roster" open={index === 0}>
          <summary>Roster of {name}</summary>
          <Grid
            heads={["Model", ...STAT_TITLES, "Exp", "Gear, skills and notes"]}
            rows={lines.map(({ name, rank, numbers, experience, nextAdvance, gear, skills, notes }) => [
              rank === "henchman" ? name : `${name} (${rank})`,
              ...numbers,
              nextAdvance ? `${experience}/${nextAdvance}` : experience,
              [...gear, ...skills, ...notes].join(", "),
            ])}
          />
          <div class="about">
            <p class="note">Move and Grit are before armour. {stores.length > 0 && `Stores: ${stores.join(", ")}.`}</p>
            <Button
              label="Printable roster"
              onPress={async () => download("roster.html", await worker.printableRoster(file, name))}
            />
          </div>
        </details>
      ))}
    </>
  );
}

/** Every roll after a game, step by step, with a column for each warband. */
export function AccountOf({
  account: { headline, lines },
  isOpen,
}: {
  account: GameLedger;
  isOpen: boolean;
}): JSX.Element {
  const companies = [...new Set(lines.map(({ company }) => company))].sort();
  const steps = STEPS.filter((step) => lines.some((line) => line.step === step));
  return (
    <details class="account" open={isOpen}>
      <summary>{headline}</summary>
      <table>
        <thead>
          <tr>
            <td />
            {companies.map((company) => (
              <th key={company}>{company}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {steps.map((step) => (
            <tr key={step}>
              <th>{step === "muster" ? "Now" : capitalised(step)}</th>
              {companies.map((company) => (
                <td key={company}>
                  {lines
                    .filter((line) => line.step === step && line.company === company)
                    .map(({ text }) => text)
                    .join("\n")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
