import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { withoutBlanks } from "../formats/header.ts";
import { parseTournament, type Reference, type TournamentFile } from "../formats/tournament.ts";
import { isBot } from "./bots/spec.ts";
import { readSource } from "./files.ts";
import { readAgent } from "./inputs.ts";
import { findSource, shippedAs } from "./shipped.ts";

/** Reads a tournament file. The paths in it are from its own folder. */
export function readTournamentFile(file: string): TournamentFile {
  const beside = (path: string): string => {
    const written = path.replaceAll("\\", "/");
    const joined = isAbsolute(written) ? written : join(dirname(file), written);
    // Without a folder in front, a file might pass for a shipped id.
    return /[/\\]/.test(joined) ? joined : `./${joined}`;
  };

  function locate(kind: Reference, text: string, ruleset: string): string {
    if (kind === "rules") return readSource(beside(text)).name;
    const isShipped = shippedAs(text, kind === "scenario" ? "scenario" : "warband") !== undefined;
    const isPath = isBot(text) || (!isShipped && (/^[^:]*[./\\]/.test(text) || existsSync(beside(text))));
    const named = isPath ? beside(text) : text;
    if (kind === "agent") readAgent(named, ruleset, {});
    else if (kind !== "challenger") findSource(named, kind);
    return named;
  }

  return withoutBlanks(parseTournament(readSource(file), locate));
}
