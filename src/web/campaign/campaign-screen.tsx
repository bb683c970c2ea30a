import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../games/feudal/campaign/campaign.ts";
import type { CampaignView } from "../../games/feudal/campaign/view.ts";
import type { Source } from "../../parsing/source.ts";
import { engine, messageOf } from "../engine.ts";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import type { Slot } from "../store/slot.ts";
import { amend, type Deed } from "./amend.ts";
import type { NewCampaign, Opened } from "./controller.ts";
import { FoundingForm } from "./founding-form.tsx";
import { AccountOf, Rosters, Standings } from "./ledger.tsx";
import { MarketStalls } from "./market-stalls.tsx";
import { blankReport, ResultForm } from "./result-form.tsx";

type Act = (deed: Deed) => Promise<void>;

export function FoundingScreen(props: {
  onFound: (founding: NewCampaign) => void;
  onOpen: (source: Source) => void;
  onBack?: () => void;
}): JSX.Element {
  return (
    <main class="setup campaign">
      <fieldset class="picks">
        <FoundingForm onFound={props.onFound} />
        <div class="row files">
          {props.onBack && (
            <button type="button" onClick={props.onBack}>
              Back to the campaign
            </button>
          )}
          <FileButton label="Open a campaign" onOpen={props.onOpen} />
        </div>
      </fieldset>
    </main>
  );
}

export function CampaignScreen(props: {
  slot: Slot;
  start: Opened;
  onPlay: () => void;
  onNew: () => void;
  onOpen: (source: Source) => void;
  onProblem: (problem?: string) => void;
}): JSX.Element {
  const { slot, onPlay, onProblem } = props;
  const [{ view, saved }, setOpened] = useState(props.start);
  const [isBusy, setBusy] = useState(false);
  // While it is busy, a press could only answer a question that he has yet to see.
  async function act(deed: Deed): Promise<void> {
    setBusy(true);
    try {
      setOpened(await amend(slot, deed));
      onProblem(undefined);
    } catch (error) {
      onProblem(messageOf(error));
    }
    setBusy(false);
  }
  return (
    <main class="setup campaign" aria-busy={isBusy}>
      <fieldset class="picks" disabled={isBusy}>
        {view.question ? (
          <Asking question={view.question} act={act} />
        ) : (
          <NextGame key={view.next.game} next={view.next} slot={slot} act={act} onPlay={onPlay} />
        )}
        <div class="row files">
          <button type="button" onClick={() => download(saved.file, slot.saved.text)}>
            Download the campaign
          </button>
          <button type="button" onClick={props.onNew}>
            New campaign
          </button>
          <FileButton label="Open a campaign" onOpen={props.onOpen} />
        </div>
      </fieldset>
      <section class="ledger">
        <h2>{view.name}</h2>
        <Standings standings={view.standings} />
        {view.accounts.slice(0, 1).map((account) => (
          <AccountOf key={account.headline} account={account} isOpen />
        ))}
        <Rosters rosters={view.rosters} file={saved.text} />
        {view.accounts.slice(1).map((account) => (
          <AccountOf key={account.headline} account={account} isOpen={false} />
        ))}
      </section>
    </main>
  );
}

function Asking({ question, act }: { question: NonNullable<CampaignView["question"]>; act: Act }): JSX.Element {
  const { company, text, options, offers } = question;
  return (
    <>
      <h2>{company}</h2>
      <p class="question">{text}</p>
      {offers && <MarketStalls offers={offers} onDeal={(deal) => act((text) => engine.answer(text, deal))} />}
      <div class="row replies">
        {options.map((option, index) => (
          <button
            key={option}
            type="button"
            class={offers ? "main" : ""}
            onClick={() => act((text) => engine.answer(text, index))}
          >
            {option}
          </button>
        ))}
      </div>
    </>
  );
}

function NextGame(props: { next: CampaignView["next"]; slot: Slot; act: Act; onPlay: () => void }): JSX.Element {
  const { next, slot, act, onPlay } = props;
  const { battle } = next;
  const [report, setReport] = useState(slot.saved.form as Report | undefined);
  function enter(form?: Report): void {
    setReport(form);
    void slot.save({ form });
  }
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
      {battle?.result ? (
        <>
          <p class="question">{battle.result}</p>
          <div class="row">
            <button type="button" class="main" onClick={() => act((text) => engine.collectResult(text))}>
              Go on with the campaign
            </button>
          </div>
        </>
      ) : report ? (
        <ResultForm
          next={next}
          report={report}
          onChange={enter}
          onEnter={(entered) => act((text) => engine.enterResult(text, entered))}
          onCancel={() => enter(undefined)}
        />
      ) : (
        <>
          {battle && <p class="note">This battle has begun. You or the bots go on from where it stands.</p>}
          <div class="row">
            <button type="button" class={isHis ? "main" : ""} onClick={onPlay}>
              {isHis ? "Play it" : "Watch it"}
            </button>
            <button type="button" class={isHis ? "" : "main"} onClick={() => act((text) => engine.leaveToBots(text))}>
              Leave it to the bots
            </button>
            <button type="button" onClick={() => enter(blankReport(next))}>
              Enter a result
            </button>
          </div>
        </>
      )}
    </>
  );
}
