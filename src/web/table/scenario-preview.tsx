import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawScenario } from "../../drawing/scenario.ts";
import type { Scenario } from "../../state/scenario.ts";

export function ScenarioPreview({ scenario }: { scenario: Scenario }): JSX.Element {
  const address = useMemo(() => `data:image/svg+xml,${encodeURIComponent(drawScenario(scenario))}`, [scenario]);
  return <img class="preview" src={address} alt={`A map of ${scenario.name}`} />;
}
