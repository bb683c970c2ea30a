import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import type { AgentSpec, BotModule } from "../../agents/spec.ts";
import { InputError, quoted } from "../../parsing/problem.ts";
import { hashOf } from "../fingerprint.ts";

import { botDigest } from "./bot-digest.ts";

export interface BotLimits {
  /** How long a user's bot may take over one decision. */
  readonly botSeconds?: number;
  /** How much memory it may take, beyond what Node and the engine start with. */
  readonly botMegabytes?: number;
}

export const BOT_SECONDS = 5;
export const BOT_MEGABYTES = 512;

const PATH_AND_OPTIONS = /^(.+?\.[cm]?[jt]s)(?::(.*))?$/is;

const PROGRAM = /^\s*exec:/i;

export function isProgram(agent: string): boolean {
  return PROGRAM.test(agent);
}

export function isBot(agent: string): boolean {
  return isProgram(agent) || PATH_AND_OPTIONS.test(agent);
}

/** Its digest is of its words, and of those that name files. */
function readProgram(text: string, limits: Pick<BotModule, "seconds" | "megabytes">): AgentSpec {
  const command = parseArgsStringToArgv(text.replace(PROGRAM, ""));
  if (command.length === 0)
    throw new InputError([{ message: "exec: names no program", fix: 'write it like "exec:python3 bot.py"' }]);
  const digest = hashOf(
    ...command.map((word) => (existsSync(word) && statSync(word).isFile() ? botDigest(word) : word)),
  );
  const label = `exec:${command.map((word) => basename(word)).join(" ")}`;
  return {
    name: "bot",
    options: {},
    label,
    repeatable: true,
    module: { path: text, command, digest, options: {}, ...limits },
  };
}

/** A bot as it is typed, such as `bots/mine.mjs:depth=2`. None of its code is run. */
export function readBot(text: string, limits: BotLimits): AgentSpec {
  const { botSeconds: seconds = BOT_SECONDS, botMegabytes: megabytes = BOT_MEGABYTES } = limits;
  if (isProgram(text)) return readProgram(text, { seconds, megabytes });
  const [, path, settings = ""] = PATH_AND_OPTIONS.exec(text) ?? [];
  const pairs = settings
    .split(",")
    .filter((setting) => setting.trim() !== "")
    .map((setting) => setting.split(/=(.*)/s, 2).map((part) => part.trim()))
    .sort(([one], [other]) => (one < other ? -1 : 1));
  const faulty = pairs.find(([key, value], index) => !key || value === undefined || pairs[index + 1]?.[0] === key);
  if (faulty) {
    const message = `the option ${quoted(faulty[0])} must be given once, with a value`;
    throw new InputError([{ file: path, message, fix: "write options as in bot.mjs:depth=2,style=bold" }]);
  }
  const digest = botDigest(path);
  return {
    name: "bot",
    options: {},
    label: basename(path) + (pairs.length === 0 ? "" : `:${pairs.map((pair) => pair.join("=")).join(",")}`),
    repeatable: true,
    module: { path: resolve(path), digest, options: Object.fromEntries(pairs), seconds, megabytes },
  };
}

/** Bots whose files share a name are told apart by their folders. */
export function withFolders(agents: readonly AgentSpec[]): AgentSpec[] {
  const paths = [...new Set(agents.flatMap(({ module }) => (module && !module.command ? module.path : [])))];
  return agents.map((agent) => {
    const path = agent.module?.path;
    if (!path || !paths.includes(path) || !paths.some((other) => other !== path && basename(other) === basename(path)))
      return agent;
    return { ...agent, label: `${basename(dirname(path))}/${agent.label}` };
  });
}
