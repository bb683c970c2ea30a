import type { JSX } from "preact";
import { Button } from "../fields.tsx";
import { useLibrary } from "../setup/library.ts";
import { messageOf } from "../worker-client.ts";
import type { EntryKind, StoreEntry } from "./entry.ts";
import { deleteEntry, EntryHandle } from "./handle.ts";
import { titleOf } from "./titles.ts";
import { useEntries } from "./use-entries.ts";

const SECTIONS: readonly (readonly [kind: EntryKind, title: string, verb: string])[] = [
  ["campaign", "Campaigns", "Go on"],
  ["game", "Games", "Go on"],
  ["draft", "Drafts", "Go on"],
  ["warband", "Warbands", "Edit"],
  ["scenario", "Tables", "Edit"],
  ["rules", "House rules", "Use"],
];

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedScreen(props: {
  onOpen: (entry: StoreEntry) => void;
  onReview: (entry: StoreEntry) => void;
  onProblem: (problem: string) => void;
}): JSX.Element | null {
  const entries = useEntries();
  const library = useLibrary();
  if (!entries || !library) return null;
  const titled = entries.map((entry) => ({ ...entry, name: titleOf(entry, entries, library) }));

  async function download({ id, name }: StoreEntry): Promise<void> {
    const handle = await EntryHandle.open(id);
    if (handle) handle.download();
    else props.onProblem(`"${name}" has been deleted in another tab.`);
  }
  async function remove(entry: StoreEntry): Promise<void> {
    if (!confirm(`Delete "${entry.name}" for good?`)) return;
    try {
      if (!(await deleteEntry(entry))) props.onProblem(`"${entry.name}" has changed in another tab, so it was kept.`);
    } catch (error) {
      props.onProblem(messageOf(error));
    }
  }
  const row = (entry: StoreEntry, verb: string): JSX.Element => (
    <li key={entry.id}>
      <div>
        <b>{entry.name}</b>
        <p class="note">{entry.about}</p>
        <p class="note">Saved {WHEN.format(entry.changed)}</p>
      </div>
      <div class="row">
        <Button label={verb} main onPress={() => props.onOpen(entry)} />
        {entry.kind === "game" && <Button label="Step through" onPress={() => props.onReview(entry)} />}
        <Button label="Download" onPress={() => download(entry)} />
        <Button label="Delete" onPress={() => remove(entry)} />
      </div>
    </li>
  );
  return (
    <main class="saved">
      <h2>Saved in this browser</h2>
      <p class="note">
        {entries.length === 0
          ? "Nothing yet. Games, campaigns, warbands, tables and drafts are saved here as you go."
          : "Clearing this browser's data clears these too, so download what you would hate to lose."}
      </p>
      {SECTIONS.map(([kind, title, verb]) => {
        const rows = titled.filter((entry) => entry.kind === kind).map((entry) => row(entry, verb));
        return (
          rows.length > 0 && (
            <section key={kind} aria-label={title}>
              <h3>{title}</h3>
              <ul>{rows}</ul>
            </section>
          )
        );
      })}
    </main>
  );
}
