import type { Command } from "commander";
import { drawReview, mistakeLines, NO_MISTAKES, POINTS_NOTE, sideSummary, sideTitle } from "../advice/review/report.ts";
import { type Review, reviewOf } from "../advice/review/review.ts";
import { claimPage } from "../files/output/page.ts";
import { describeResult, titleOf } from "../play/summary.ts";
import { SIDES } from "../state/side.ts";
import { examples, path } from "./options.ts";
import { paragraph, print, tell } from "./output.ts";
import { addRecordArgument, type RecordFlags, readRecord } from "./records.ts";

export function addReview(program: Command): void {
  const command = program
    .command("review")
    .description("say what a game's dice were worth, what its decisions cost, and what would have been better");
  addRecordArgument(command)
    .option("--svg <file>", "draw each side's worst mistakes, with the better moves", path)
    .addHelpText(
      "after",
      examples("review holmgang-game.json --svg review.svg", "review results/games.jsonl --game 17"),
    );
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<RecordFlags & { readonly svg?: string }>();
    const draw = flags.svg === undefined ? undefined : claimPage(flags.svg, file, `review ${flags.game ?? ""}`);
    const record = await readRecord(file, flags);
    const review = reviewOf(record, file);
    if (draw) {
      draw(drawReview(record, review));
      tell(`Drew ${flags.svg}.`);
    }
    print(flags, review, () => [
      titleOf(record),
      describeResult(record),
      ...describe(review),
      "",
      `${POINTS_NOTE}${draw ? "" : " Add --svg FILE to see the moves."}`,
    ]);
  });
}

function describe({ sides }: Review): string[] {
  return SIDES.flatMap((side) => [
    "",
    sideTitle(sides[side], side),
    sideSummary(sides[side]),
    ...(sides[side].mistakes.length === 0 ? [NO_MISTAKES] : []),
    ...sides[side].mistakes.flatMap((mistake, rank) => {
      const [heading, ...rest] = mistakeLines(mistake);
      return [`  ${rank + 1}. ${heading}`, ...rest.flatMap(paragraph).map((line) => `     ${line}`)];
    }),
  ]);
}
