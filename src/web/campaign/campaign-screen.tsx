import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Term } from "../../games/common/glossary.ts";
import type { Report } from "../../games/feudal/campaign/campaign.ts";
import type { CampaignView } from "../../games/feudal/campaign/view.ts";
import type { Source } from "../../parsing/source.ts";
import { Explained } from "../explain/terms.tsx";
import { Button } from "../fields.tsx";
import { FileButton } from "../file-button.tsx";
import { download } from "../files.ts";
import type { EntryHandle } from "../store/handle.ts";
import { messageOf, worker } from "../worker-client.ts";
import { amend, type CampaignChange } from "./amend.ts";
import type { NewCampaign, OpenedCampaign } from "./controller.ts";
import { ChangeEnd } from "./end-fields.tsx";
import { FoundingForm } from "./founding-form.tsx";
import { AccountOf, Outcome, Rosters, Standings } from "./ledger.tsx";
import { Market } from "./market.tsx";
import { blankReport, ResultForm } from "./result-form.tsx";

type Act = (change: CampaignChange) => Promise<void>;

export function FoundingScreen(props: {
  onFound: (founding: NewCampaign) => void;
  onOpen: (source: Source) => void;
  onBack?: () => void;
}): JSX.Element {
  return (
    <main class="setup campaign founding">
      <fieldset class="picks">
        <FoundingForm onFound={props.onFound} />
        <div class="row files">
          {props.onBack && <Button label="Back to the campaign" onPress={props.onBack} />}
          <FileButton label="Open a campaign" onOpen={props.onOpen} />
        </div>
      </fieldset>
    </main>
  );
}

export function CampaignScreen(props: {
  handle: EntryHandle;
  start: OpenedCampaign;
  onPlay: () => void;
  onNew: () => void;
  onOpen: (source: Source) => void;
  onProblem: (problem?: string) => void;
}): JSX.Element {
  const { handle, onPlay, onProblem } = props;
  const [{ view, saved }, setOpened] = useState(props.start);
  const [isBusy, setBusy] = useState(false);
  // While it is busy, a press could only answer a question that he has yet to see.
  async function act(change: CampaignChange): Promise<void> {
    setBusy(true);
    try {
      setOpened(await amend(handle, change));
      onProblem(undefined);
    } catch (error) {
      onProblem(messageOf(error));
    }
    setBusy(false);
  }
  return (
    <main class="setup campaign" aria-busy={isBusy}>
      <fieldset class="picks" disabled={isBusy}>
        {view.question && !view.question.market && (
          <Outcome account={view.ledgers[0]} company={view.question.company} terms={view.terms} />
        )}
        {view.question?.market && <b>{view.ledgers[0].headline}</b>}
        {view.question ? (
          <QuestionPanel question={view.question} terms={view.terms} act={act} />
        ) : view.isOver ? (
          <>
            <h2>The campaign is over</h2>
            <p class="question">{view.ending}</p>
          </>
        ) : (
          <NextGame key={view.next.game} next={view.next} handle={handle} act={act} onPlay={onPlay} />
        )}
        {view.openingMarket && (
          <details>
            <summary>The market: you have £{view.openingMarket.treasury}</summary>
            <Market market={view.openingMarket} onDeal={(deal) => act((text) => worker.openingDeal(text, deal))} />
          </details>
        )}
        {!view.question && <ChangeEnd end={view.end} onSet={(end) => act((text) => worker.setEnd(text, end))} />}
        <div class="row files">
          <Button
            label="Printable chronicle"
            main={view.isOver}
            onPress={async () => download("chronicle.html", await worker.printableChronicle(saved.text))}
          />
          <Button label="Download the campaign" onPress={() => handle.download()} />
          <Button label="New campaign" onPress={props.onNew} />
          <FileButton label="Open a campaign" onOpen={props.onOpen} />
        </div>
      </fieldset>
      <section class="ledger">
        <h2>{view.name}</h2>
        {!view.isOver && (
          <p class="note">
            Round {view.next.round}. {view.ending}
          </p>
        )}
        <Standings standings={view.standings} terms={view.terms} />
        {view.ledgers.slice(0, 1).map((account) => (
          <AccountOf key={account.headline} account={account} terms={view.terms} isOpen />
        ))}
        <Rosters rosters={view.rosters} terms={view.terms} file={saved.text} />
        {view.ledgers.slice(1).map((account) => (
          <AccountOf key={account.headline} account={account} terms={view.terms} isOpen={false} />
        ))}
      </section>
    </main>
  );
}

function QuestionPanel(props: {
  question: NonNullable<CampaignView["question"]>;
  terms: readonly Term[];
  act: Act;
}): JSX.Element {
  const { question, terms, act } = props;
  const { company, text, options, notes, market } = question;
  return (
    <>
      <h2>{company}</h2>
      <div class={market ? "about purse" : undefined}>
        <p class="question">
          <Explained text={text} terms={terms} />
        </p>
        {market && <Button label={options[0]} main onPress={() => act((file) => worker.answer(file, 0))} />}
      </div>
      {market ? (
        <Market market={market} onDeal={(deal) => act((file) => worker.answer(file, deal))} />
      ) : (
        <div class="choices replies">
          {options.map((option, index) => (
            <button key={option} type="button" onClick={() => act((file) => worker.answer(file, index))}>
              {option}
              {notes && <small>{notes[index]}</small>}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function NextGame(props: {
  next: CampaignView["next"];
  handle: EntryHandle;
  act: Act;
  onPlay: () => void;
}): JSX.Element {
  const { next, handle, act, onPlay } = props;
  const { battle } = next;
  const [report, setReport] = useState(handle.saved.form as Report | undefined);
  function enter(form?: Report): void {
    setReport(form);
    void handle.save({ form });
  }
  const isPersons = next.sides.some((side) => side.isPersons);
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
            <Button label="Go on with the campaign" main onPress={() => act((text) => worker.collectResult(text))} />
          </div>
        </>
      ) : report ? (
        <ResultForm
          next={next}
          report={report}
          onChange={enter}
          onEnter={(entered) => act((text) => worker.enterResult(text, entered))}
          onCancel={() => enter(undefined)}
        />
      ) : (
        <>
          {battle && <p class="note">This battle has begun. You or the bots go on from where it stands.</p>}
          <div class="row">
            <Button label={isPersons ? "Play it" : "Watch it"} main={isPersons} onPress={onPlay} />
            <Button
              label="Leave it to the bots"
              main={!isPersons}
              onPress={() => act((text) => worker.leaveToBots(text))}
            />
            <Button label="Enter a result" onPress={() => enter(blankReport(next))} />
          </div>
        </>
      )}
    </>
  );
}
