// A bot that is another program, which speaks JSON lines. It runs under the host, and so shares its limits and its end.

import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { z } from "zod";
import type { Bot, BotAction, BotGame } from "../../bots/bot.ts";
import { isSameAction } from "../../rules/same-action.ts";
import type { GameState } from "../../state/game-state.ts";
import type { Failure } from "./messages.ts";

const PROTOCOL = 1;
const LONGEST_LINE = 2 ** 20;
const LONGEST_QUOTE = 200;

export class ProgramFault extends Error {
  readonly failure: Failure;

  constructor(cause: Failure["cause"], message: string) {
    super(message);
    this.failure = { cause, message };
  }
}

/** Lines are read only as they are wanted, and none may be long, so a flood fills nothing but its pipe. */
async function* linesOf(stream: Readable): AsyncGenerator<string> {
  let rest = "";
  for await (const text of stream.setEncoding("utf8")) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
    if (rest.length > LONGEST_LINE) throw new ProgramFault("illegal", "it wrote over 1 MB with no end of line");
  }
}

const [figure, other] = [z.int(), z.int()];
const action = z.looseObject({ type: z.string() });
const READY = z.object({ type: z.literal("ready") });
const REPLY = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choose"), index: z.int().min(0) }),
  z.object({ type: z.literal("play"), action }),
  z.object({ type: z.literal(["gap", "can-see", "charge"]), figure, other }),
  z.object({ type: z.literal("duel"), figure, other, shoot: z.boolean().optional() }),
  z.object({ type: z.literal("reach"), figure }),
  z.object({ type: z.literal("move-to"), figure, to: z.object({ x: z.number(), y: z.number() }) }),
  z.object({ type: z.literal(["check", "odds"]), action }),
]);
type Question = Exclude<z.infer<typeof REPLY>, { type: "choose" | "play" }>;

function answerTo(question: Question, game: BotGame, view: GameState): unknown {
  switch (question.type) {
    case "gap":
      return game.gap(view, question.figure, question.other);
    case "can-see":
      return game.canSee(view, question.figure, question.other);
    case "charge":
      return game.charge(view, question.figure, question.other);
    case "duel":
      return game.duel(question.figure, question.other, question.shoot);
    case "reach":
      return game.reach(view, question.figure);
    case "move-to":
      return game.moveTo(view, question.figure, question.to);
    case "check":
      return game.check(view, question.action);
    case "odds":
      return game.odds(view, question.action);
  }
}

function parsed<Message>(line: string, schema: z.ZodType<Message>): Message {
  const refuse = (why: string): never => {
    throw new ProgramFault("illegal", `it wrote ${JSON.stringify(line.slice(0, LONGEST_QUOTE))}, ${why}`);
  };
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    refuse("which is not JSON; notes belong on standard error");
  }
  const { data, error } = schema.safeParse(value);
  return data ?? refuse(`which is no reply here (${error?.issues[0].path.join(".")}: ${error?.issues[0].message})`);
}

/** Starts a program, with no shell, and waits for it to be ready. */
export async function programBot([program, ...words]: readonly string[]): Promise<Bot> {
  const child = spawn(program, words, { stdio: ["pipe", "pipe", "inherit"] });
  const ended = new Promise<never>((_, reject) => {
    const fail = (message: string): void => reject(new ProgramFault("exited", message));
    child.on("error", (error: NodeJS.ErrnoException) =>
      fail(error.code === "ENOENT" ? `there is no program "${program}"` : `it could not be run: ${error.message}`),
    );
    child.on("exit", (code, signal) => fail(signal ? `it was ended by ${signal}` : `it exited with code ${code}`));
  });
  // Its end is reported when it is next needed.
  ended.catch(() => {});
  child.stdin.on("error", () => {});
  const lines = linesOf(child.stdout);
  const send = (message: object): void => void child.stdin.write(`${JSON.stringify(message)}\n`);
  async function ask<Message>(message: object, schema: z.ZodType<Message>): Promise<Message> {
    send(message);
    const { done, value } = await lines.next();
    return done ? ended : parsed(value, schema);
  }
  // What it started may keep its output open, and would then hide that it has gone.
  child.on("exit", () => setTimeout(() => child.stdout.push(null), 100));

  await ask({ type: "hello", protocol: PROTOCOL }, READY);
  return async ({ game, side, random }) => {
    await ask(
      { type: "start", side, seed: Math.floor(random() * 2 ** 31), scenario: game.scenario, roster: game.roster },
      READY,
    );
    return {
      async decide(view, events): Promise<BotAction> {
        const [menu, script] = [game.candidates(view), game.scripted(view)];
        const scripted = menu.findIndex((candidate) => isSameAction(candidate.action, script));
        let message: object = { type: "decide", position: game.position(view), events, menu, scripted };
        for (;;) {
          const reply = await ask(message, REPLY);
          if (reply.type === "play") return reply.action;
          if (reply.type === "choose") {
            if (reply.index < menu.length) return menu[reply.index].action;
            throw new ProgramFault(
              "illegal",
              `it chose index ${reply.index}, and the menu has 0 to ${menu.length - 1}`,
            );
          }
          try {
            message = { type: "answer", value: answerTo(reply, game, view) ?? null };
          } catch (error) {
            if (!(error instanceof RangeError)) throw error;
            message = { type: "answer", value: null, error: error.message };
          }
        }
      },
      finish: async (outcome, events) => void (await ask({ type: "finish", outcome, events }, READY)),
    };
  };
}
