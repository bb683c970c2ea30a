import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { EDGES } from "../table/table.ts";
import { Select } from "./fields.tsx";
import type { Settings } from "./settings.ts";
import { keep, kept } from "./storage.ts";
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

function keptSettings(): Settings {
  const [metric, quick, asksAll, miniatures, ownDice] = Object.keys(SWITCHES).map((key) => kept(key) === "true");
  return { metric, quick, asksAll, miniatures, ownDice, edge: edgeCalled(kept("edge")) };
}

export function useSettings(): [Settings, Change] {
  const [settings, setSettings] = useState(keptSettings);
  function change(changes: Partial<Settings>): void {
    for (const [key, value] of Object.entries(changes)) keep(key, String(value));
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
  useEffect(() => {
    function dismiss(event: Event): void {
      const isDone =
        event instanceof KeyboardEvent ? event.key === "Escape" : !menu.current?.contains(event.target as Node);
      if (isDone) menu.current?.removeAttribute("open");
    }
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>Settings</summary>
      <div>
        {keys.map((key) => (
          <label key={key} class="tick">
            <input type="checkbox" checked={settings[key]} onChange={() => change({ [key]: !settings[key] })} />
            {SWITCHES[key]}
            {key === "asksAll" && ` (${minorChoices.join(", ")})`}
          </label>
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
