import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../parsing/source.ts";
import { CampaignScreen, FoundingScreen } from "./campaign/campaign-screen.tsx";
import { DraftScreen } from "./editors/draft-screen.tsx";
import type { Editing } from "./editors/drafts.ts";
import { engine, messageOf } from "./engine.ts";
import { FileButton } from "./file-button.tsx";
import { GameScreen } from "./game/game-screen.tsx";
import { ReviewScreen } from "./review/review-screen.tsx";
import * as screens from "./screens.ts";
import { SettingsMenu, useSettings } from "./settings-menu.tsx";
import { blankPicks, withPicked } from "./setup/picks.ts";
import { SetupScreen } from "./setup/setup-screen.tsx";
import type { StoredItem } from "./store/entry.ts";
import { SavedScreen } from "./store/saved-screen.tsx";
import { listEntries, Slot } from "./store/slot.ts";
import { StoreNotices } from "./store/store-notices.tsx";
import { useEntries } from "./store/use-store.ts";
import { useScreen } from "./use-screen.ts";

/** The one that this tab had open last, or else the one that changed last. */
function latestOf(entries: readonly StoredItem[], last?: Slot): StoredItem | undefined {
  return entries.find(({ id }) => id === last?.id) ?? entries.at(0);
}

function BackToGame({ last, onGo }: { last?: Slot; onGo: (address: string) => void }): JSX.Element | null {
  const game = latestOf(useEntries()?.filter(({ kind, hasBattle }) => kind === "game" || hasBattle) ?? [], last);
  if (!game) return null;
  return (
    <button type="button" onClick={() => onGo(`${game.hasBattle ? "battle" : "game"}/${game.id}`)}>
      Back to the game
    </button>
  );
}

export function App(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [settings, changeSetting] = useSettings();
  const [picks, setPicks] = useState(blankPicks());
  // Before any game is opened, so that each is opened in the player's manner.
  useLayoutEffect(() => void engine.adopt(settings), [settings]);
  const { screen, visit, goTo } = useScreen(setProblem);

  const last = useRef<{ game?: Slot; campaign?: Slot }>({}).current;
  const isPlaying = screen?.name === "game" || screen?.name === "battle";
  if (isPlaying) last.game = screen.slot;
  if (screen?.name === "campaign" || screen?.name === "battle") last.campaign = screen.slot;

  const here = (): string => (screen ? screens.addressOf(screen) : "");
  const show = (address: string): Promise<void> => goTo(() => screens.screenAt(address));
  const review = (record: Source | StoredItem): Promise<void> => goTo(() => screens.reviewed(record, here()));
  const open = (entry: StoredItem): Promise<void> => goTo(() => screens.screenFor(entry));
  const openCampaign = (source: Source): Promise<void> => goTo(() => screens.campaignOpened(source));

  async function latestCampaign(): Promise<screens.Screen> {
    const campaigns = (await listEntries()).filter(({ kind }) => kind === "campaign");
    const campaign = latestOf(campaigns, last.campaign);
    try {
      return campaign ? await screens.screenFor(campaign) : { name: "founding" };
    } catch (error) {
      setProblem(`${messageOf(error)}\nIt is kept under Saved.`);
      return { name: "founding" };
    }
  }
  const showCampaign = (): Promise<void> => goTo(latestCampaign);

  /** Saves a warband or a scenario beside any others, and picks it for the next game. */
  async function addFile(source: Source, side?: Editing["side"]): Promise<Slot> {
    const read = await engine.read(source);
    const slot = await Slot.add(await engine.savedFile(source));
    setPicks((before) => withPicked(before, read, slot.id, side));
    return slot;
  }

  /** A file with a fault is shown in its editor, if that can hold all of it. */
  async function openFile(source: Source): Promise<void> {
    try {
      await addFile(source);
      setProblem(undefined);
    } catch (error) {
      const draft = await engine.openDraft(source).catch(() => undefined);
      if (draft) await goTo(() => screens.editing(draft));
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <header>
        <h1>Holmgang</h1>
        {screen?.name !== "setup" && (
          <button type="button" onClick={() => show("setup")}>
            New game
          </button>
        )}
        {screen && !isPlaying && <BackToGame last={last.game} onGo={show} />}
        {screen?.name !== "campaign" && screen?.name !== "founding" && (
          <button type="button" onClick={showCampaign}>
            Campaign
          </button>
        )}
        {screen?.name !== "saved" && (
          <button type="button" onClick={() => show("saved")}>
            Saved
          </button>
        )}
        <FileButton label="Open a record" onOpen={(source) => goTo(() => screens.recordOpened(source, here()))} />
        <SettingsMenu settings={settings} change={changeSetting} />
      </header>
      <StoreNotices />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {screen?.name === "setup" && (
        <SetupScreen
          picks={picks}
          setPicks={setPicks}
          onStart={(game) => goTo(() => screens.started(game))}
          onEdit={(start) => goTo(async () => screens.editing(await start))}
          onGoOn={open}
          onOpen={openFile}
        />
      )}
      {screen?.name === "saved" && <SavedScreen onOpen={open} onReview={review} onProblem={setProblem} />}
      {screen?.name === "draft" && <DraftScreen key={screen.slot} slot={screen.slot} onUse={addFile} onLeave={goTo} />}
      {isPlaying && (
        <GameScreen
          key={visit}
          settings={settings}
          onReview={review}
          onProblem={setProblem}
          onCollect={() => goTo(() => screens.collected(screen.slot))}
        />
      )}
      {screen?.name === "founding" && (
        <FoundingScreen
          onFound={(founding) => goTo(() => screens.founded(founding))}
          onOpen={openCampaign}
          onBack={last.campaign && showCampaign}
        />
      )}
      {screen?.name === "campaign" && (
        <CampaignScreen
          key={screen.opened}
          slot={screen.slot}
          start={screen.opened}
          onPlay={() => goTo(() => screens.battleIn(screen.slot))}
          onNew={() => show("founding")}
          onOpen={openCampaign}
          onProblem={setProblem}
        />
      )}
      {screen?.name === "review" && <ReviewScreen key={screen.review} review={screen.review} settings={settings} />}
    </>
  );
}
