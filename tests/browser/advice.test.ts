import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LAPTOP, OPEN_FILE, openBoard } from "./board.ts";

test("a deployment is searched for, and one from a file is laid out", async () => {
  const { board, page, space } = await openBoard();
  await page.getByLabel("Scenario", { exact: true }).selectOption("the-raid");
  await board.press("Start the game");
  await board.wanted();
  await board.press("Suggest a deployment");
  await page.getByText(/^\d{2,3} games$/).waitFor();
  await board.press("Stop");
  await page.locator(".advice .progress").waitFor({ state: "detached", timeout: 50_000 });
  // How many games it played, and so what they showed, depends on the machine.
  const isAdvised = (await board.figure("Lay out suggestion 1").count()) > 0;
  expect(await page.getByText("Keep the default deployment.").count()).toBe(isAdvised ? 0 : 1);
  await board.photograph("advice");
  writeFileSync(space.path("plan.yaml"), "ruleset: ravenfeast\nplacements: [{ figure: Jarl, at: [5, 2] }]");
  await page.getByLabel("Open a deployment").setInputFiles(space.path("plan.yaml"));
  await expect.poll(() => board.placeOf("Red Jarl"), { timeout: 10_000 }).toEqual({ x: 5, y: 2 });
  await board.step(() => board.press("Deploy"));
  expect(await board.placeOf("Red Jarl")).toEqual({ x: 5, y: 2 });
}, 120_000);

test("a record is reviewed, with a picture of each mistake", async () => {
  const { board, page, space } = await openBoard(LAPTOP);
  await space.json("match --warbands a.yaml b.yaml --agents random scripted --games 2 --record games");
  const { sides } = await space.json("review games/game-00001.json");
  await page.getByLabel("Open a record").setInputFiles(space.path("games/game-00001.json"));
  await board.press("Find the mistakes");
  await page.getByText(`${sides[0].decisions} decisions cost ${(100 * sides[0].cost).toFixed(1)} points`).waitFor();
  const mistakes = sides.flatMap((side) => side.mistakes);
  expect([await page.locator(".coach svg[role=img]").count(), mistakes.length > 0]).toEqual([mistakes.length, true]);
  await page.getByText("Show it on the table").first().click();
  await page
    .getByText(new RegExp(`^Turn ${mistakes[0].turn}\\b`))
    .first()
    .waitFor();
  await board.photograph("coach");
});

test("warbands are compared without a terminal", async () => {
  const { board, page, space } = await openBoard(LAPTOP);
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("a.yaml"));
  await page.getByText("3 figures").waitFor();
  await board.press("Compare my warbands");
  await page.getByLabel("Games a pairing").selectOption("4");
  await board.press("Play them");
  await page.getByText("After 4 games").waitFor();
  // Three figures cannot beat a whole war host.
  expect(await page.locator("tbody tr").first().textContent()).toContain("War host");
  expect(await page.locator("main").textContent()).not.toMatch(/Elo|entrant|agent/);
  await board.photograph("compare");
});
