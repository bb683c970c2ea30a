import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { keyOf } from "../../dist/files/fingerprint.js";
import { shippedIds } from "../../dist/files/shipped.js";
import { PreparedGames } from "../../dist/play/prepared-games.js";
import { readInputs } from "../../dist/tournament/inputs.js";

const prepared = new PreparedGames();
const shipped = new Map();
const keys = new Map();

/** The game with a number. They go round the shipped scenarios, and every other lap is a mirror match. */
export function gameNumbered(ruleset, number) {
  if (!shipped.has(ruleset)) shipped.set(ruleset, readInputs({ ruleset }, shippedIds));
  const { scenarios, warbands, data } = shipped.get(ruleset);
  const lap = Math.floor(number / scenarios.length);
  const own = Math.floor(lap / 2);
  const seats = [own, own + (lap % 2) * Math.floor(own / warbands.length)].map((index) => index % warbands.length);
  const scenario = number % scenarios.length;
  const setup = { scenario: scenarios[scenario], warbands: seats.map((index) => warbands[index]), data };
  const name = [ruleset, scenario, ...seats].join();
  if (!keys.has(name)) keys.set(name, keyOf(setup));
  return prepared.get(keys.get(name), setup);
}

/** Each game in a file, as a line of JSON. One that was cut short lacks its last field, and is passed over. */
export async function* gamesIn(file) {
  for await (const line of createInterface({ input: createReadStream(file) }))
    if (/"game":\d+}$/.test(line.slice(-20))) yield line;
}
