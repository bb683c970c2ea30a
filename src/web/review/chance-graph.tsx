import type { JSX } from "preact";
import type { ChancePoint } from "../../session/chances.ts";
import { SIDE_COLOURS } from "../table/token.ts";

const [WIDTH, HEIGHT, BELOW] = [340, 80, 14];

export function ChanceGraph({
  chances,
  steps,
  last,
  onPick,
}: {
  chances: readonly ChancePoint[];
  steps: number;
  last: number;
  onPick: (step: number) => void;
}): JSX.Element {
  const across = (step: number): number => (WIDTH * step) / last;
  // It holds level between two points, so that the mark always crosses it at the chance in the caption.
  const line = chances.flatMap((point, index) =>
    [chances[Math.max(index - 1, 0)], point].map(({ chance }) => `${across(point.steps)},${HEIGHT * (1 - chance)}`),
  );
  line.push(`${WIDTH},${HEIGHT * (1 - chances[chances.length - 1].chance)}`);
  const turns = chances.filter(({ turn }, index) => turn !== chances[index - 1]?.turn);
  const now = chances.findLast((point) => point.steps <= steps) ?? chances[0];
  return (
    <figure class="graph">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT + BELOW}`}
        role="img"
        aria-label="Red's chance of winning through the game"
        onPointerDown={({ currentTarget, clientX }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onPick((last * (clientX - left)) / width);
        }}
      >
        <rect width={WIDTH} height={HEIGHT} fill={SIDE_COLOURS[1]} />
        <polygon
          points={`0,${HEIGHT} 0,${HEIGHT * (1 - chances[0].chance)} ${line.join(" ")} ${WIDTH},${HEIGHT}`}
          fill={SIDE_COLOURS[0]}
          stroke="#fff"
        />
        <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} stroke="#fff" stroke-dasharray="3 3" />
        <path d={`M${across(steps)} 0V${HEIGHT}`} stroke="#ffd21f" stroke-width="2" />
        {turns.map((point) => (
          <text key={point.turn} x={across(point.steps)} y={HEIGHT + 11} font-size="9">
            {point.turn}
          </text>
        ))}
      </svg>
      <figcaption class="note">Red's chance of winning, turn by turn: {Math.round(100 * now.chance)}% here.</figcaption>
    </figure>
  );
}
