import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inches } from "../play/words.ts";
import { keep, kept } from "./storage.ts";

export interface Settings {
  readonly metric: boolean;
  readonly quick: boolean;
  readonly asksAll: boolean;
}

const LABELS: Readonly<Record<keyof Settings, string>> = {
  metric: "Measure in centimetres",
  quick: "Play the computer's moves at once",
  asksAll: "Ask me the minor choices too (Power, Faith, pushes, groups)",
};

/** As the feudal rules count. */
const CM_AN_INCH = 2.5;

export function lengthIn({ metric }: Settings, length: number): string {
  return metric ? `${(length * CM_AN_INCH).toFixed(1)} cm` : inches(length);
}

export function useSettings(): [Settings, (key: keyof Settings, on: boolean) => void] {
  const isOn = (key: keyof Settings): boolean => kept(key) === "true";
  const [settings, setSettings] = useState(() => ({
    metric: isOn("metric"),
    quick: isOn("quick"),
    asksAll: isOn("asksAll"),
  }));
  return [
    settings,
    (key, on) => {
      keep(key, String(on));
      setSettings((before) => ({ ...before, [key]: on }));
    },
  ];
}

export function SettingsMenu({
  settings,
  change,
}: {
  settings: Settings;
  change: (key: keyof Settings, on: boolean) => void;
}): JSX.Element {
  return (
    <details class="menu">
      <summary>Settings</summary>
      <div>
        {(Object.keys(LABELS) as (keyof Settings)[]).map((key) => (
          <label key={key} class="tick">
            <input
              type="checkbox"
              checked={settings[key]}
              onChange={({ currentTarget }) => change(key, currentTarget.checked)}
            />
            {LABELS[key]}
          </label>
        ))}
      </div>
    </details>
  );
}
