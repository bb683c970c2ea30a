import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignView } from "../../session/campaigning.ts";
import { engine } from "../engine.ts";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import type { Opened } from "./desk.ts";
import { FoundingForm } from "./founding-form.tsx";
import { AccountOf, Rosters, Standings } from "./ledger.tsx";
import { MarketStalls } from "./market-stalls.tsx";
import { ResultForm } from "./result-form.tsx";
import type { CampaignInHand } from "./use-campaign.ts";

type Act = CampaignInHand["act"];

export function CampaignScreen({ campaign, onPlay }: { campaign: CampaignInHand; onPlay: () => void }): JSX.Element {
  const { opened } = campaign;
  const [isFounding, setFounding] = useState(false);
  const [isBusy, setBusy] = useState(false);
  // A second click must not answer a question that he has yet to see.
  async function act(deed: () => Promise<Opened>): Promise<boolean> {
    setBusy(true);
    return campaign.act(deed).finally(() => setBusy(false));
  }
  async function replace(deed: () => Promise<Opened>): Promise<void> {
    const mayGo =
      !opened || confirm(`This takes the place of "${opened.view.name}" in this browser. Have you downloaded it?`);
    if (mayGo && (await act(deed))) setFounding(false);
  }
  const view = isFounding ? undefined : opened?.view;
  return (
    <main class="setup campaign" aria-busy={isBusy}>
      <fieldset class="picks" disabled={isBusy}>
        {!view && <FoundingForm onFound={(founding) => replace(() => engine.foundCampaign(founding))} />}
        {view?.question && <Asking question={view.question} act={act} />}
        {view && !view.question && <NextGame key={view.next.game} next={view.next} act={act} onPlay={onPlay} />}
        <div class="row files">
          {opened && (
            <>
              <button type="button" onClick={() => download("campaign.json", opened.file)}>
                Download the campaign
              </button>
              <button type="button" onClick={() => setFounding(!isFounding)}>
                {isFounding ? "Back to the campaign" : "New campaign"}
              </button>
            </>
          )}
          <FileButton label="Open a campaign" onOpen={(source) => replace(() => engine.openCampaign(source))} />
        </div>
      </fieldset>
      {view && (
        <section class="ledger">
          <h2>{view.name}</h2>
          <Standings standings={view.standings} />
          {view.accounts.slice(0, 1).map((account) => (
            <AccountOf key={account.headline} account={account} isOpen />
          ))}
          <Rosters rosters={view.rosters} />
          {view.accounts.slice(1).map((account) => (
            <AccountOf key={account.headline} account={account} isOpen={false} />
          ))}
        </section>
      )}
    </main>
  );
}

function Asking({ question, act }: { question: NonNullable<CampaignView["question"]>; act: Act }): JSX.Element {
  const { company, text, options, offers } = question;
  return (
    <>
      <h2>{company}</h2>
      <p class="question">{text}</p>
      {offers && <MarketStalls offers={offers} onDeal={(deal) => act(() => engine.answer(deal))} />}
      <div class="row replies">
        {options.map((option, index) => (
          <button
            key={option}
            type="button"
            class={offers ? "main" : ""}
            onClick={() => act(() => engine.answer(index))}
          >
            {option}
          </button>
        ))}
      </div>
    </>
  );
}

function NextGame({ next, act, onPlay }: { next: CampaignView["next"]; act: Act; onPlay: () => void }): JSX.Element {
  const [isEntering, setEntering] = useState(false);
  const isHis = next.sides.some((side) => side.isHis);
  return (
    <>
      <h2>
        Game {next.game}: {next.scenario}
      </h2>
      <p>
        {next.sides.map(({ name, role, models }) => `${name} (${role}, ${models.length} strong)`).join(" against ")}.
      </p>
      <p class="note">{next.description}</p>
      {isEntering ? (
        <ResultForm
          next={next}
          onEnter={(report) => act(() => engine.enterResult(report))}
          onCancel={() => setEntering(false)}
        />
      ) : (
        <div class="row">
          <button type="button" class={isHis ? "main" : ""} onClick={onPlay}>
            {isHis ? "Play it" : "Watch it"}
          </button>
          <button type="button" class={isHis ? "" : "main"} onClick={() => act(() => engine.leaveToBots())}>
            Leave it to the bots
          </button>
          <button type="button" onClick={() => setEntering(true)}>
            Enter a result
          </button>
        </div>
      )}
    </>
  );
}
