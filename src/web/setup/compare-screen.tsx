import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../text/words.ts";
import { Button, Select, Ticks } from "../fields.tsx";
import { download } from "../files.ts";
import { useSearch } from "../use-search.tsx";
import { worker } from "../worker-client.ts";
import { isOwn, itemsOf, type Library } from "./library.ts";

const GAMES = ["4", "20", "100", "400"];

/** A small tournament among some of the library's warbands. His own, and those that he had picked, are ticked at first. */
export function CompareScreen(props: {
  library: Library;
  picks: { ruleset: string; scenario: string; warbands: readonly string[] };
  /** The optional rules as the first screen shows them. They hold in every scenario. */
  options: Readonly<Record<string, boolean>>;
  onLeave: () => void;
}): JSX.Element {
  const { library, picks } = props;
  const offered = itemsOf(library.warbands, picks.ruleset);
  const [warbands, setWarbands] = useState(() => {
    const files = offered.map(([file]) => file);
    const his = files.filter((file) => isOwn(file) || picks.warbands.includes(file));
    return his.length > 1 ? his : files;
  });
  const [scenarios, setScenarios] = useState([picks.scenario]);
  const [games, setGames] = useState(GAMES[1]);
  const { found, status, isRunning, run } = useSearch<string>();
  const total = (Number(games) * scenarios.length * warbands.length * (warbands.length - 1)) / 2;
  const comparison = {
    warbands: warbands.flatMap((file) => library.warbands.get(file) ?? []),
    scenarios: scenarios
      .flatMap((file) => library.scenarios.get(file) ?? [])
      .map((scenario) => ({ ...scenario, options: props.options })),
    games: Number(games),
  };
  return (
    <main class="setup">
      <section class="picks">
        <h2>Compare my warbands</h2>
        <Ticks legend="Warbands" items={offered} ticked={warbands} onChange={setWarbands} />
        <Ticks
          legend="Scenarios"
          items={itemsOf(library.scenarios, picks.ruleset)}
          ticked={scenarios}
          onChange={setScenarios}
        />
        <Select label="Games a pairing" value={games} items={GAMES.map((each) => [each, each])} onPick={setGames} />
        <p class="note">
          {total > 0
            ? `The computer plays both sides of ${counted(total, "game")}.`
            : "Tick two warbands or more, and a scenario."}
        </p>
        <div class="row">
          <Button
            label="Play them"
            main
            disabled={isRunning || total === 0}
            onPress={() => run((onProgress) => worker.compare(comparison, onProgress))}
          />
          {found && <Button label="Download the report" onPress={() => download("report.html", found)} />}
          <Button label="Back" onPress={props.onLeave} />
        </div>
        {status}
      </section>
      {found && <iframe class="report" title="Report" sandbox="" srcdoc={found} />}
    </main>
  );
}
