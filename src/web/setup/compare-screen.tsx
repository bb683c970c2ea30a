import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Compared } from "../../advice/compare.ts";
import { counted } from "../../text/words.ts";
import { Button, Select, Ticks } from "../fields.tsx";
import { download } from "../files.ts";
import { bringIntoView } from "../in-view.ts";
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
  const { found, status, isRunning, run } = useSearch<Compared>();
  const total = (Number(games) * scenarios.length * warbands.length * (warbands.length - 1)) / 2;
  const comparison = {
    warbands: warbands.flatMap((file) => library.warbands.get(file) ?? []),
    scenarios: scenarios
      .flatMap((file) => library.scenarios.get(file) ?? [])
      .map((scenario) => ({ ...scenario, options: props.options })),
    games: Number(games),
  };
  return (
    <main class="setup compare">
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
          {found && <Button label="Download the full report" onPress={() => download("report.html", found.page)} />}
          <Button label="Back" onPress={props.onLeave} />
        </div>
        {status}
      </section>
      {found && <Ranking compared={found} />}
    </main>
  );
}

function Ranking({ compared: { ranking, games } }: { compared: Compared }): JSX.Element {
  const inHundred = (share: number): number => Math.round(100 * share);
  return (
    <section class="ledger" ref={bringIntoView}>
      <h2>After {counted(games, "game")}</h2>
      <table>
        <thead>
          <tr>
            <th>Warband</th>
            <th>Wins in 100</th>
            <th>Probably between</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ name, score: { value, low, high } }) => (
            <tr key={name}>
              <th>{name}</th>
              <td>
                <meter value={value} aria-label={name} /> {inHundred(value)}
              </td>
              <td>
                {inHundred(low)} and {inHundred(high)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        That is against a middling warband of these, with the computer on both sides. Where two ranges overlap, more
        games are needed to tell them apart.
      </p>
    </section>
  );
}
