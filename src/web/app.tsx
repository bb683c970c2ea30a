import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../formats/source.ts";
import { CampaignScreen } from "./campaign/campaign-screen.tsx";
import { useCampaign } from "./campaign/use-campaign.ts";
import { engine, messageOf } from "./engine.ts";
import { FileButton } from "./file-button.tsx";
import { GameScreen } from "./game/game-screen.tsx";
import { SAVED_GAME } from "./game/use-game.ts";
import { type Review, ReviewScreen } from "./review/review-screen.tsx";
import { SettingsMenu, useSettings } from "./settings-menu.tsx";
import { SetupScreen } from "./setup/setup-screen.tsx";
import { keep, kept } from "./storage.ts";
import type { NewGame } from "./worker.ts";

type Screen =
  { readonly name: "loading" | "setup" | "game" | "campaign" } | { readonly name: "review"; readonly review: Review };

const LAST_SCREEN = "screen";

export function App(): JSX.Element {
  const [screen, setScreen] = useState<Screen>({ name: "loading" });
  const [hasGame, setHasGame] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [settings, changeSetting] = useSettings();
  const campaign = useCampaign(setProblem);

  /** Goes to a screen once it is ready, or says why it cannot. */
  async function goTo(prepare: () => Promise<Screen>): Promise<void> {
    setProblem(undefined);
    try {
      const next = await prepare();
      if (next.name === "game") setHasGame(true);
      setScreen(next);
    } catch (error) {
      setProblem(messageOf(error));
      setScreen((before) => (before.name === "loading" ? { name: "setup" } : before));
    }
  }
  const show = (name: "setup" | "game" | "campaign"): Promise<void> => goTo(async () => ({ name }));
  const start = (game: NewGame): Promise<void> => goTo(() => engine.start(game).then(() => ({ name: "game" })));
  const review = (source: Source): Promise<void> =>
    goTo(async () => ({ name: "review", review: await engine.openRecord(source) }));

  const playLinked = (): Promise<void> => goTo(() => engine.playCampaign().then(() => ({ name: "game" })));
  async function collectResult(): Promise<void> {
    if (await campaign.act(() => engine.collectResult())) setScreen({ name: "campaign" });
  }

  /** A reload comes back to the screen that he was on. */
  async function restore(): Promise<Screen> {
    await campaign.restore();
    const content = kept(SAVED_GAME);
    if (content !== undefined) await engine.resume({ name: "The saved game", content }).then(() => setHasGame(true));
    return { name: kept(LAST_SCREEN) === "campaign" ? "campaign" : content === undefined ? "setup" : "game" };
  }
  useEffect(() => void goTo(restore), []);
  useEffect(() => void (screen.name === "loading" || keep(LAST_SCREEN, screen.name)), [screen.name]);

  return (
    <>
      <header>
        <h1>Holmgang</h1>
        {screen.name !== "setup" && (
          <button type="button" onClick={() => show("setup")}>
            New game
          </button>
        )}
        {screen.name !== "game" && hasGame && (
          <button type="button" onClick={() => show("game")}>
            Back to the game
          </button>
        )}
        {screen.name !== "campaign" && (
          <button type="button" onClick={() => show("campaign")}>
            Campaign
          </button>
        )}
        <FileButton label="Open a record" onOpen={review} />
        <SettingsMenu settings={settings} change={changeSetting} />
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {screen.name === "setup" && <SetupScreen onStart={start} onProblem={setProblem} />}
      {screen.name === "game" && (
        <GameScreen settings={settings} onReview={review} onProblem={setProblem} onCollect={collectResult} />
      )}
      {screen.name === "campaign" && <CampaignScreen campaign={campaign} onPlay={playLinked} />}
      {screen.name === "review" && <ReviewScreen key={screen.review} review={screen.review} settings={settings} />}
    </>
  );
}
