import { Presets, SingleBar } from "cli-progress";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/words.ts";
import type { Progress } from "../tournament/run.ts";
import { tell } from "./output.ts";

interface Meter {
  update(progress: Progress): void;
  stop(): void;
}

/** Shows a run's progress on standard error: a bar with the time left on a terminal, a few plain lines otherwise. */
export function startMeter(): Meter {
  const bar = makeBar("{value}/{total}");
  let shown: number | undefined;
  return {
    update({ played, total }) {
      const quarter = Math.floor((4 * played) / total);
      if (shown === undefined) {
        if (played > 0) tell(`Resuming: ${counted(played, "game")} already played.`);
        if (!bar && played < total) tell(`Playing ${counted(total - played, "game")}.`);
      } else if (!bar && quarter > shown) tell(`${whole(played)} of ${whole(total)} games played.`);
      if (bar?.isActive) bar.update(played);
      else bar?.start(total, played);
      shown = quarter;
    },
    stop: () => bar?.stop(),
  };
}

/** The same for a search, which knows what share of its budget has gone but not how many games it will play. */
export function startSearchMeter(): { update(share: number, games: number): void; stop(): void } {
  const bar = makeBar("{games}");
  let shown = 0;
  return {
    update(share, games) {
      const [done, quarter] = [Math.floor(1000 * share), Math.floor(4 * share)];
      if (bar?.isActive) bar.update(done, { games: whole(games) });
      else bar?.start(1000, done, { games: whole(games) });
      if (!bar && quarter > shown) tell(`${25 * quarter}% done, after ${counted(games, "game")}.`);
      shown = quarter;
    },
    stop: () => bar?.stop(),
  };
}

/** Only a terminal gets one. */
function makeBar(games: string): SingleBar | undefined {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  return new SingleBar(
    {
      format: `{bar} {percentage}%  ${games} games  {eta_formatted} left`,
      barsize: 30,
      etaBuffer: 200,
      clearOnComplete: true,
      // Left alone, the bar turns the terminal's wrapping off, and a killed run would not turn it on again.
      linewrap: true,
      formatTime: duration,
    },
    Presets.shades_classic,
  );
}

function duration(seconds: number): string {
  if (!(seconds > 0 && Number.isFinite(seconds))) return "?";
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
