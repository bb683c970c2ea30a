import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../parsing/source.ts";
import { CampaignScreen, FoundingScreen } from "./campaign/campaign-screen.tsx";
import { DraftScreen } from "./editors/draft-screen.tsx";
import type { EditorState } from "./editors/drafts.ts";
import { Explainer } from "./explain/explainer.tsx";
import { Button, Problem } from "./fields.tsx";
import { FileButton } from "./file-button.tsx";
import { GameScreen } from "./game/game-screen.tsx";
import { Header } from "./header.tsx";
import { ReviewScreen } from "./review/review-screen.tsx";
import * as screens from "./screens.ts";
import { newSeed } from "./seed.ts";
import { SettingsMenu, useSettings } from "./settings-menu.tsx";
import { chooseHouseRules, servedRules } from "./setup/house-rules.ts";
import { usePicks, withPicked } from "./setup/picks.ts";
import { SetupScreen } from "./setup/setup-screen.tsx";
import type { StoreEntry } from "./store/entry.ts";
import { EntryHandle, listEntries } from "./store/handle.ts";
import { SavedScreen } from "./store/saved-screen.tsx";
import { StoreNotices } from "./store/store-notices.tsx";
import { useEntries } from "./store/use-entries.ts";
import { useScreen } from "./use-screen.ts";
import { messageOf, worker } from "./worker-client.ts";

/** The one that this tab had open last, or else the one that changed last. */
function latestOf(entries: readonly StoreEntry[], last?: EntryHandle): StoreEntry | undefined {
  return entries.find(({ id }) => id === last?.id) ?? entries.at(0);
}

function BackToGame({ last, onGo }: { last?: EntryHandle; onGo: (address: string) => void }): JSX.Element | null {
  const game = latestOf(useEntries()?.filter(({ kind, hasBattle }) => kind === "game" || hasBattle) ?? [], last);
  if (!game) return null;
  return <Button label="Back to the game" onPress={() => onGo(`${game.hasBattle ? "battle" : "game"}/${game.id}`)} />;
}

export function App(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [settings, changeSetting] = useSettings();
  const [picks, setPicks] = usePicks();
  // Before any game is opened, so that each is opened with the player's settings.
  useLayoutEffect(() => void worker.applySettings(settings), [settings]);
  const { screen, visit, goTo } = useScreen(setProblem);

  const last = useRef<{ game?: EntryHandle; campaign?: EntryHandle }>({}).current;
  const isPlaying = screen?.name === "game" || screen?.name === "battle";
  if (isPlaying) last.game = screen.handle;
  if (screen?.name === "campaign" || screen?.name === "battle") last.campaign = screen.handle;

  const here = (): string => (screen ? screens.addressOf(screen) : "");
  const show = (address: string): Promise<void> => goTo(() => screens.screenAt(address));
  const review = (record: Source | StoreEntry): Promise<void> => goTo(() => screens.reviewScreen(record, here()));
  const open = async (entry: StoreEntry): Promise<void> =>
    entry.kind === "rules"
      ? playUnder((await EntryHandle.open(entry.id))?.source)
      : goTo(() => screens.screenFor(entry));
  const openCampaign = (source: Source): Promise<void> => goTo(() => screens.campaignFileScreen(source));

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

  /** Saves a warband, a scenario or a rules file beside any others, and picks it for the next game. */
  async function addFile(source: Source, side?: EditorState["side"]): Promise<EntryHandle> {
    const handle = await EntryHandle.add(await worker.savedFile(source));
    const what = await worker.identify(source);
    if (what.kind === "rules") chooseHouseRules(handle.id);
    setPicks((before) => withPicked(before, what, handle.id, side));
    return handle;
  }

  async function playUnder(rules?: Source): Promise<void> {
    if (!rules) return;
    await openFile(rules);
    await show("setup");
  }
  useEffect(() => void servedRules().then(playUnder, (error) => setProblem(messageOf(error))), []);

  /** A file with a fault is shown in its editor, if that can hold all of it. */
  async function openFile(source: Source): Promise<void> {
    try {
      await addFile(source);
      setProblem(undefined);
    } catch (error) {
      const draft = await worker.openDraft(source).catch(() => undefined);
      if (draft) await goTo(() => screens.draftScreen(draft));
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <Header visit={visit}>
        {screen?.name !== "setup" && <Button label="New game" onPress={() => show("setup")} />}
        {screen && !isPlaying && <BackToGame last={last.game} onGo={show} />}
        {screen?.name !== "campaign" && screen?.name !== "founding" && (
          <Button label="Campaign" onPress={showCampaign} />
        )}
        {screen?.name !== "saved" && <Button label="Saved" onPress={() => show("saved")} />}
        <FileButton label="Open a record" onOpen={(source) => goTo(() => screens.recordScreen(source, here()))} />
        <SettingsMenu settings={settings} change={changeSetting} />
      </Header>
      <StoreNotices />
      <Problem text={problem} onClose={() => setProblem(undefined)} />
      {screen?.name === "setup" && (
        <SetupScreen
          picks={picks}
          setPicks={setPicks}
          onStart={(game) => goTo(() => screens.newGameScreen(game))}
          onEdit={(file, side) =>
            goTo(async () => screens.draftScreen({ ...(await worker.editorStateOf(file)), side }))
          }
          onLearn={() => goTo(() => screens.lessonScreen(newSeed()))}
          onNew={(ruleset, side) =>
            goTo(async () =>
              screens.draftScreen({ ...(await worker.newEditorState(ruleset, side !== undefined)), side }),
            )
          }
          onGoOn={open}
          onOpen={openFile}
        />
      )}
      {screen?.name === "saved" && <SavedScreen onOpen={open} onReview={review} onProblem={setProblem} />}
      {screen?.name === "draft" && (
        <DraftScreen key={screen.handle} handle={screen.handle} onUse={addFile} onLeave={goTo} />
      )}
      {isPlaying && (
        <GameScreen
          key={visit}
          settings={settings}
          isLesson={screen.handle.saved.form === screens.LESSON}
          onReview={review}
          onProblem={setProblem}
          onCollect={() => goTo(() => screens.settledScreen(screen.handle))}
        />
      )}
      {screen?.name === "founding" && (
        <FoundingScreen
          onFound={(founding) => goTo(() => screens.newCampaignScreen(founding))}
          onOpen={openCampaign}
          onBack={last.campaign && showCampaign}
        />
      )}
      {screen?.name === "campaign" && (
        <CampaignScreen
          key={screen.opened}
          handle={screen.handle}
          start={screen.opened}
          onPlay={() => goTo(() => screens.battleScreen(screen.handle))}
          onNew={() => show("founding")}
          onOpen={openCampaign}
          onProblem={setProblem}
        />
      )}
      {screen?.name === "review" && <ReviewScreen key={screen.review} review={screen.review} settings={settings} />}
      <Explainer settings={settings} />
    </>
  );
}
