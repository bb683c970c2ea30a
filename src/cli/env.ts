import { createInterface } from "node:readline";
import type { Command } from "commander";
import { z } from "zod";
import type { Environment } from "../bots/environment.ts";
import { createEnvironment, type EnvironmentOptions } from "../commands/environment.ts";
import { InputError } from "../parsing/problem.ts";
import { examples } from "./options.ts";

const REQUEST = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reset"), seed: z.int().min(0).nullish() }),
  z.object({ type: z.literal("step"), action: z.int() }),
]);

function replyTo(line: string, environment: Environment, isPacked: boolean): object {
  try {
    const { data: request } = REQUEST.safeParse(JSON.parse(line));
    if (!request)
      return { type: "error", message: 'send {"type": "reset", "seed": 1} or {"type": "step", "action": 0}' };
    const step =
      request.type === "reset" ? environment.reset(request.seed ?? undefined) : environment.step(request.action);
    const observation = isPacked ? Buffer.from(step.observation.buffer).toString("base64") : [...step.observation];
    return { type: "step", ...step, observation };
  } catch (error) {
    if (error instanceof InputError || error instanceof SyntaxError) return { type: "error", message: error.message };
    throw error;
  }
}

export function addEnv(program: Command): void {
  const command = program
    .command("env")
    .description("serve a game for reinforcement learning, as JSON lines on standard input and output")
    .option("--scenarios <scenarios...>", "each game is in one of these")
    .option("--warbands <warbands...>", "the learner's and his opponent's, or one for both")
    .option("--opponent <agent>", "a built-in agent (default: scripted)")
    .option("--packed", "send each observation as 32-bit floats in base 64, which is quicker")
    .addHelpText("after", examples("env --ruleset feudal --opponent policy"));
  command.action(async () => {
    const flags = command.optsWithGlobals<EnvironmentOptions & { packed?: boolean }>();
    const environment = createEnvironment(flags);
    const send = (message: object): void => void process.stdout.write(`${JSON.stringify(message)}\n`);
    send({ type: "hello", protocol: 1, observationSize: environment.observationSize, actions: environment.actions });
    for await (const line of createInterface({ input: process.stdin }))
      if (line.trim() !== "") send(replyTo(line, environment, flags.packed === true));
  });
}
