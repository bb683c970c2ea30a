import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../formats/source.ts";
import { engine, messageOf } from "./engine.ts";
import { FileButton } from "./file-button.tsx";
import { GameScreen } from "./game/game-screen.tsx";
import { SAVED_GAME } from "./game/use-game.ts";
import { type Review, ReviewScreen } from "./review/review-screen.tsx";
import { SettingsMenu, useSettings } from "./settings-menu.tsx";
import { SetupScreen } from "./setup/setup-screen.tsx";
import { kept } from "./storage.ts";
import type { NewGame } from "./worker.ts";

type Screen = { readonly name: "loading" | "setup" | "game" } | { readonly name: "review"; readonly review: Review };

export function App(): JSX.Element {
  const [screen, setScreen] = useState<Screen>({ name: "loading" });
  const [hasGame, setHasGame] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [settings, changeSetting] = useSettings();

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
  const show = (name: "setup" | "game"): Promise<void> => goTo(async () => ({ name }));
  const start = (game: NewGame): Promise<void> => goTo(() => engine.start(game).then(() => ({ name: "game" })));
  const review = (source: Source): Promise<void> =>
    goTo(async () => ({ name: "review", review: await engine.openRecord(source) }));

  useEffect(() => {
    const content = kept(SAVED_GAME);
    if (content === undefined) void show("setup");
    else void goTo(() => engine.resume({ name: "The saved game", content }).then(() => ({ name: "game" })));
  }, []);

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
        <FileButton label="Open a record" onOpen={review} />
        <SettingsMenu settings={settings} change={changeSetting} />
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {screen.name === "setup" && <SetupScreen onStart={start} onProblem={setProblem} />}
      {screen.name === "game" && <GameScreen settings={settings} onReview={review} onProblem={setProblem} />}
      {screen.name === "review" && <ReviewScreen key={screen.review} review={screen.review} settings={settings} />}
    </>
  );
}
