import type { Engine } from "../agents/engine.ts";
import type { Setup } from "../rules/ruleset.ts";

const loaded = new Map<string, Engine>();

/** One game's engine alone. The list of games brings in the file formats, which would double the time that a thread takes to start. */
export async function loadEngine({ scenario: { ruleset } }: Setup): Promise<Engine> {
  // A job from a queue is not to name a path.
  if (!/^[a-z][a-z\d-]*$/.test(ruleset)) throw new Error(`there is no ruleset "${ruleset}"`);
  const engine: Engine = loaded.get(ruleset) ?? (await import(`../games/${ruleset}/engine.js`)).engine;
  loaded.set(ruleset, engine);
  return engine;
}
