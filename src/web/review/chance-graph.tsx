import type { JSX } from "preact";
import type { ChancePoint } from "../../session/chances.ts";

const [WIDTH, HEIGHT, BELOW] = [340, 110, 14];

export function ChanceGraph({
  chances,
  steps,
  last,
}: {
  chances: readonly ChancePoint[];
  steps: number;
  last: number;
}): JSX.Element {
  const across = (step: number): number => (WIDTH * step) / last;
  const line = chances.map((point) => `${across(point.steps)},${HEIGHT * (1 - point.chance)}`);
  const turns = chances.filter(({ turn }, index) => turn !== chances[index - 1]?.turn);
  const now = chances.findLast((point) => point.steps <= steps);
  return (
    <figure class="graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + BELOW}`} role="img" aria-label="Red's chance of winning through the game">
        <rect width={WIDTH} height={HEIGHT} fill="#1b3a78" />
        <polygon
          points={`0,${HEIGHT} 0,${HEIGHT * (1 - chances[0].chance)} ${line.join(" ")} ${WIDTH},${HEIGHT}`}
          fill="#fff4ea"
          stroke="#b3261e"
        />
        <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} stroke="#888" stroke-dasharray="3 3" />
        <path d={`M${across(steps)} 0V${HEIGHT}`} stroke="#e08a00" stroke-width="2" />
        {turns.map((point) => (
          <text key={point.turn} x={across(point.steps)} y={HEIGHT + 11} font-size="9">
            {point.turn}
          </text>
        ))}
      </svg>
      <figcaption class="note">
        Red's chance of winning, turn by turn{now && `: ${Math.round(100 * now.chance)}% here`}.
      </figcaption>
    </figure>
  );
}
