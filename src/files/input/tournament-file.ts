import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { identify } from "../../formats/kind.ts";
import { parseTournament, type Reference, type TournamentFile } from "../../formats/tournament.ts";
import { withoutBlanks } from "../../parsing/blanks.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Source } from "../../parsing/source.ts";
import { readSource } from "../read.ts";
import { findSource, shippedAs } from "../shipped.ts";
import { isBot, isProgram } from "./bot.ts";
import { isAgent } from "./entrants.ts";
import { readAgent } from "./inputs.ts";

/** Reads a tournament file. The paths in it are from its own folder. */
export function readTournamentFile(file: string): TournamentFile {
  const beside = (path: string): string => {
    const written = path.replaceAll("\\", "/");
    const joined = isAbsolute(written) ? written : join(dirname(file), written);
    // Without a folder in front, a file might pass for a shipped id.
    return /[/\\]/.test(joined) ? joined : `./${joined}`;
  };

  function locate(kind: Reference, text: string, ruleset: string): string {
    if (kind === "rules") return checkRuleset(readSource(beside(text)), ruleset).name;
    const isShipped = shippedAs(text, kind === "scenario" ? "scenario" : "warband") !== undefined;
    const isPath = isBot(text) || (!isShipped && (/^[^:]*[./\\]/.test(text) || existsSync(beside(text))));
    const named = isPath ? beside(text) : text;
    // Tidying a path can bring "exec:" to its front.
    if (isProgram(text) || isProgram(named))
      throw new InputError([
        { message: "a file may not name a program to run", fix: "if you trust it, name it with --agents" },
      ]);
    if (kind === "agent" || (kind === "challenger" && isAgent(named))) readAgent(named, ruleset, {});
    else checkRuleset(findSource(named, kind === "scenario" ? kind : "warband"), ruleset);
    return named;
  }

  return withoutBlanks(parseTournament(readSource(file), locate));
}

function checkRuleset(source: Source, wanted: string): Source {
  const { ruleset } = identify(source);
  if (ruleset === wanted) return source;
  throw new InputError([
    { file: source.name, message: `it is for ${ruleset}, not ${wanted}`, fix: "rulesets cannot be mixed" },
  ]);
}
