// One measure for harness.js: the same games, played in a bare loop or as a whole tournament.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { makerFor } from "../../dist/agents/catalogue.js";
import { keyOf } from "../../dist/files/fingerprint.js";
import { playGame, seededPlayers } from "../../dist/play/driver.js";
import { PreparedGames } from "../../dist/play/prepared-games.js";
import { gamesOf, jobOf } from "../../dist/play/schedule.js";
import { planTournament, runTournament } from "../../dist/tournament/tournament.js";

const [way, text] = process.argv.slice(2);
const options = JSON.parse(text);
let heapMegabytes = 0;

/** Planning is done before the clock starts, so all of it counts against the harness. */
function bareGames() {
  const { plan } = planTournament(options);
  const prepared = new PreparedGames();
  const quotas = plan.fixtures.map(() => plan.pairs);
  const jobs = [...gamesOf(plan, quotas)].map((game) => jobOf(plan, game, false));
  const games = jobs.map(({ setup }) => prepared.get(keyOf(setup), setup));
  return async () => {
    for (const [index, { agents, seed }] of jobs.entries()) {
      const makers = agents.map((agent) => makerFor(agent));
      await playGame(games[index], seededPlayers(games[index], makers, seed, Date.now));
    }
  };
}

function onProgress({ played, total }) {
  if (played < total) return;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  heapMegabytes = (heapUsed + arrayBuffers) / 2 ** 20;
}

const play = way === "bare" ? bareGames() : () => runTournament({ ...options, onProgress });
const [start, cpu] = [performance.now(), process.cpuUsage()];
await play();
const { user, system } = process.cpuUsage(cpu);
const times = { seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6 };
console.log(JSON.stringify({ ...times, heapMegabytes, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
