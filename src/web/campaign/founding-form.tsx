import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CampaignEnd, LEVELS } from "../../games/feudal/campaign/campaign.ts";
import { NAME } from "../../parsing/values.ts";
import { capitalised } from "../../text/words.ts";
import { Button, Select, TextField, Ticks } from "../fields.tsx";
import { newSeed } from "../seed.ts";
import { itemsOf, useLibrary } from "../setup/library.ts";
import type { NewCampaign } from "./controller.ts";
import { EndFields } from "./end-fields.tsx";

export function FoundingForm({ onFound }: { onFound: (founding: NewCampaign) => void }): JSX.Element | null {
  const library = useLibrary();
  const [name, setName] = useState("My campaign");
  const [picked, setMine] = useState<string>();
  const [rivals, setRivals] = useState(["routier-company"]);
  const [ticked, setScenarios] = useState<string[]>();
  const [level, setLevel] = useState("normal");
  const [end, setEnd] = useState<CampaignEnd>({ rounds: 12 });
  const mine = picked ?? library?.games.find(({ id }) => id === "feudal")?.defaults.warband;
  if (!library || !mine) return null;
  const [warbands, tables] = [itemsOf(library.warbands, "feudal"), itemsOf(library.scenarios, "feudal")];
  const scenarios = ticked ?? tables.map(([file]) => file);
  const founding = (): NewCampaign => ({
    name: NAME.safeParse(name).data ?? "My campaign",
    seed: newSeed(),
    level,
    end,
    scenarios: scenarios.flatMap((file) => library.scenarios.get(file) ?? []),
    entrants: [mine, ...rivals].flatMap((file, index) => {
      const warband = library.warbands.get(file);
      return warband ? { warband, player: index === 0 ? "person" : "computer" } : [];
    }),
  });
  return (
    <>
      <h2>A new campaign</h2>
      <p class="note">Feudal warbands fight linked games. Between them they heal, learn, loot and hire.</p>
      {library.rules?.ruleset === "feudal" && <p class="note">It will keep your house rules, {library.rules.name}.</p>}
      <TextField label="Name" value={name} onType={setName} />
      <Select label="Your warband" value={mine} items={warbands} onPick={setMine} />
      <Ticks legend="The computer's warbands" items={warbands} ticked={rivals} onChange={setRivals} />
      <Select label="Level" value={level} items={LEVELS.map((each) => [each, capitalised(each)])} onPick={setLevel} />
      <Ticks legend="Scenarios, played in turn" items={tables} ticked={scenarios} onChange={setScenarios} />
      <EndFields end={end} onChange={setEnd} />
      <div class="row">
        <Button
          label="Start the campaign"
          main
          disabled={rivals.length === 0 || scenarios.length === 0}
          onPress={() => onFound(founding())}
        />
      </div>
    </>
  );
}
