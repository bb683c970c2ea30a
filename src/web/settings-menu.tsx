import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { EDGES } from "../table/table.ts";
import { Select, Tick } from "./fields.tsx";
import { readLocal, writeLocal } from "./local-storage.ts";
import type { Settings } from "./settings.ts";
import { useEvent } from "./use-event.ts";
import { useGames } from "./use-games.ts";

type Change = (changes: Partial<Settings>) => void;

const SWITCHES = {
  metric: "Measure in centimetres",
  quick: "Play the computer's moves at once",
  asksAll: "Ask me the minor choices too",
  miniatures: "Table mode: I have real miniatures",
  ownDice: "I roll the dice",
} as const;

function edgeCalled(name?: string): Settings["edge"] {
  return EDGES.find((edge) => edge === name) ?? "south";
}

function storedSettings(): Settings {
  const [metric, quick, asksAll, miniatures, ownDice] = Object.keys(SWITCHES).map((key) => readLocal(key) === "true");
  return { metric, quick, asksAll, miniatures, ownDice, edge: edgeCalled(readLocal("edge")) };
}

export function useSettings(): [Settings, Change] {
  const [settings, setSettings] = useState(storedSettings);
  function change(changes: Partial<Settings>): void {
    for (const [key, value] of Object.entries(changes)) writeLocal(key, String(value));
    setSettings((before) => ({ ...before, ...changes }));
  }
  return [settings, change];
}

export function SettingsMenu({ settings, change }: { settings: Settings; change: Change }): JSX.Element {
  const keys = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).filter(
    (key) => key !== "ownDice" || settings.miniatures,
  );
  const minorChoices = useGames().flatMap((game) => game.minorChoices);
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  useEvent(window, "pointerdown", ({ target }) => menu.current?.contains(target as Node) || close());
  useEvent(window, "keydown", (event) => (event as KeyboardEvent).key === "Escape" && close());
  return (
    <details class="menu" ref={menu}>
      <summary>Settings</summary>
      <div>
        {keys.map((key) => (
          <Tick
            key={key}
            label={
              key === "asksAll" && minorChoices.length > 0
                ? `${SWITCHES[key]} (${minorChoices.join(", ")})`
                : SWITCHES[key]
            }
            checked={settings[key]}
            onChange={() => change({ [key]: !settings[key] })}
          />
        ))}
        {settings.miniatures && (
          <Select
            label="I sit at the"
            value={settings.edge}
            items={EDGES.map((edge) => [edge, `${edge} edge`])}
            onPick={(edge) => change({ edge: edgeCalled(edge) })}
          />
        )}
      </div>
    </details>
  );
}
