import type { JSX } from "preact";
import type { Snapshot } from "../../session/session.ts";
import { Select, Tick } from "../fields.tsx";
import type { Placing } from "./use-placing.ts";

/** For a figure that is being deployed: leaving its horse behind, and changing places with one who is to come on later. */
export function PlacingOptions({
  snapshot: { roster, board },
  figure,
  placing,
  onSwap,
}: {
  snapshot: Snapshot;
  figure: number;
  placing: Placing;
  onSwap: (newcomer: number) => void;
}): JSX.Element {
  const { side, base } = roster[figure];
  const onFoot = placing.draft?.placements.find((one) => one.figure === figure)?.onFoot ?? false;
  const waiting = board.pieces.filter(
    ({ id, presence }) => presence === "reserve" && roster[id].side === side && !roster[id].extra,
  );
  return (
    <>
      {"diameter" in base && base.diameter > 1 && (
        <Tick label="Start on foot" checked={onFoot} onChange={() => placing.amend(figure, { onFoot: !onFoot })} />
      )}
      {waiting.length > 0 && (
        <Select
          label="Swap for"
          value={String(figure)}
          items={[figure, ...waiting.map(({ id }) => id)].map((id) => [
            String(id),
            id === figure ? "One who comes later…" : roster[id].name,
          ])}
          onPick={(id) => {
            placing.amend(figure, { figure: Number(id), onFoot: false });
            onSwap(Number(id));
          }}
        />
      )}
    </>
  );
}
