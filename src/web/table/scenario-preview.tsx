import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scenario } from "../../state/scenario.ts";
import { worker } from "../worker-client.ts";

export function ScenarioPreview({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const [svg, setSvg] = useState<string>();
  useEffect(() => void worker.drawScenario(scenario).then(setSvg), [scenario]);
  if (svg === undefined) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="preview" aria-label="The scenario" tabIndex={0}>
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`A map of ${scenario.name}`} />
    </section>
  );
}
