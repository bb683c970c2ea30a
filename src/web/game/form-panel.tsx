import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FormRow } from "../../games/common/form.ts";
import { Button, Select } from "../fields.tsx";
import { bringIntoView } from "../in-view.ts";

export function FormPanel({
  rows,
  onFill,
}: {
  rows: readonly FormRow[];
  onFill: (picks: readonly number[]) => void;
}): JSX.Element {
  const [picks, setPicks] = useState(rows.map(({ usual }) => usual));
  return (
    <details class="form" onToggle={({ currentTarget }) => currentTarget.open && bringIntoView(currentTarget)}>
      <summary>Choose one by one</summary>
      <div class="card">
        {rows.map(({ label, options }, row) => (
          <Select
            key={label}
            label={label}
            value={String(picks[row])}
            items={options.map((option, index) => [String(index), option])}
            onPick={(pick) => setPicks(picks.with(row, Number(pick)))}
          />
        ))}
        <Button label="Confirm these" main onPress={() => onFill(picks)} />
      </div>
    </details>
  );
}
