import type { JSX } from "preact";
import { messageOf } from "../engine.ts";
import { download } from "../files.ts";
import type { Kind, StoredItem } from "./entry.ts";
import { deleteEntry, Slot } from "./slot.ts";
import { useEntries } from "./use-store.ts";

const SECTIONS: readonly (readonly [kind: Kind, title: string, verb: string])[] = [
  ["campaign", "Campaigns", "Go on"],
  ["game", "Games", "Go on"],
  ["draft", "Drafts", "Go on"],
  ["warband", "Warbands", "Edit"],
  ["scenario", "Tables", "Edit"],
];

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedScreen(props: {
  onOpen: (entry: StoredItem) => void;
  onReview: (entry: StoredItem) => void;
  onProblem: (problem: string) => void;
}): JSX.Element | null {
  const entries = useEntries();
  if (!entries) return null;

  async function fetchFile({ id, name }: StoredItem): Promise<void> {
    const slot = await Slot.open(id);
    if (slot) download(slot.saved.file, slot.saved.text);
    else props.onProblem(`"${name}" has been deleted in another tab.`);
  }
  async function remove(entry: StoredItem): Promise<void> {
    if (!confirm(`Delete "${entry.name}" for good?`)) return;
    try {
      if (!(await deleteEntry(entry))) props.onProblem(`"${entry.name}" has changed in another tab, so it was kept.`);
    } catch (error) {
      props.onProblem(messageOf(error));
    }
  }
  const row = (entry: StoredItem, verb: string): JSX.Element => (
    <li key={entry.id}>
      <div>
        <b>{entry.name}</b>
        <p class="note">{entry.about}</p>
        <p class="note">Saved {WHEN.format(entry.changed)}</p>
      </div>
      <div class="row">
        <button type="button" class="main" onClick={() => props.onOpen(entry)}>
          {verb}
        </button>
        {entry.kind === "game" && (
          <button type="button" onClick={() => props.onReview(entry)}>
            Step through
          </button>
        )}
        <button type="button" onClick={() => fetchFile(entry)}>
          Download
        </button>
        <button type="button" onClick={() => remove(entry)}>
          Delete
        </button>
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
        const rows = entries.filter((entry) => entry.kind === kind).map((entry) => row(entry, verb));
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
