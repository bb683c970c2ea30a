import type { JSX } from "preact";
import { STEPS, type Step } from "../../games/feudal/campaign/campaign.ts";
import type { CampaignView, GameLedger } from "../../games/feudal/campaign/view.ts";
import { capitalised } from "../../text/words.ts";
import { Explained, StatLine } from "../explain/terms.tsx";
import { Button } from "../fields.tsx";
import { download } from "../files.ts";
import { worker } from "../worker-client.ts";

type Terms = Pick<CampaignView, "terms">;

export function Standings({ standings, terms }: Pick<CampaignView, "standings"> & Terms): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {["Warband", "Games", "Won", "Models", "Infamy", "Treasury"].map((head) => (
            <th key={head}>
              <Explained text={head} terms={terms} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name, player, games, wins, models, infamy, treasury }) => (
          <tr key={name}>
            {[player === "person" ? `${name} (yours)` : name, games, wins, models, infamy, `£${treasury}`].map(
              (cell, index) => (
                <td key={index}>{cell}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Rosters({
  rosters,
  terms,
  file,
}: Pick<CampaignView, "rosters"> & Terms & { file: string }): JSX.Element {
  return (
    <>
      {rosters.map(({ name, stores, lines }, index) => (
        <details key={name} class="roster" open={index === 0}>
          <summary>Roster of {name}</summary>
          <ul>
            {lines.map(({ name, rank, card, experience, nextAdvance, gear, notes }) => (
              <li key={name}>
                <p>
                  <b>{rank === "henchman" ? name : `${name} (${rank})`}</b>{" "}
                  <span class="note">
                    <Explained
                      text={[
                        `Experience ${experience}${nextAdvance && nextAdvance > experience ? ` of ${nextAdvance}` : ""}`,
                        ...gear,
                        ...notes,
                      ].join(", ")}
                      terms={terms}
                    />
                  </span>
                </p>
                <StatLine card={card} isInText />
              </li>
            ))}
          </ul>
          <div class="about">
            <p class="note">
              {stores.length > 0 && <Explained text={`Stores: ${stores.join(", ")}.`} terms={terms} />}
            </p>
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

/** Who won, and what became of a warband's models: what must be known before it is asked anything. */
export function Outcome({ account, company, terms }: { account: GameLedger; company: string } & Terms): JSX.Element {
  const fates = account.lines.filter((line) => line.company === company && ["injuries", "ransoms"].includes(line.step));
  return (
    <p class="outcome">
      <b>{account.headline}</b> <Explained text={fates.map(({ text }) => text).join(" ")} terms={terms} />
    </p>
  );
}

/** Every roll after a game, step by step, for each warband. */
export function AccountOf({ account, terms, isOpen }: { account: GameLedger; isOpen: boolean } & Terms): JSX.Element {
  const { headline, lines } = account;
  const companies = [...new Set(lines.map(({ company }) => company))].sort();
  function stepOf(company: string, step: Step): JSX.Element | undefined {
    const told = lines
      .filter((line) => line.step === step && line.company === company)
      .map(({ text }) => text.replace(/^Experience: /, ""));
    if (told.length === 0) return undefined;
    return (
      <p key={step}>
        <b>{step === "muster" ? "Now" : capitalised(step)}:</b> <Explained text={told.join("\n")} terms={terms} />
      </p>
    );
  }
  return (
    <details class="account" open={isOpen}>
      <summary>{headline}</summary>
      <div>
        {companies.map((company) => (
          <div key={company}>
            <h3>{company}</h3>
            {STEPS.map((step) => stepOf(company, step))}
          </div>
        ))}
      </div>
    </details>
  );
}
