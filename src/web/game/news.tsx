import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "../../session/briefing.ts";
import type { PublicView } from "../../session/public-view.ts";
import { inUnits, type Settings } from "../settings.ts";
import { Sheet } from "../sheet.tsx";
import { Log, latestLineOf, Reason } from "./log.tsx";

/** On a screen with no room for the log: its last line, which opens the rest. */
export function News(props: {
  view: PublicView;
  briefing?: Briefing;
  settings: Settings;
  recap?: string;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={props.recap ? "news recap" : "news"} onClick={() => setOpen(true)}>
        <b>{props.recap ? "Last turn:" : "Log:"}</b>{" "}
        {inUnits(props.settings, props.recap ?? latestLineOf(props.view) ?? "nothing yet")}
      </button>
      {isOpen && (
        <Sheet title="What has happened" onClose={() => setOpen(false)}>
          <Reason view={props.view} />
          <Log {...props} />
        </Sheet>
      )}
    </>
  );
}
