import { expect, test } from "vitest";
import { LAPTOP, openBoard } from "./board.ts";

test("a deployment is suggested, laid out, saved, and opened again", async () => {
  const { board, page, space } = await openBoard();
  await page.getByLabel("Scenario", { exact: true }).selectOption("the-raid");
  await board.press("Start the game");
  await board.wanted();
  // A search that is stopped so soon may have found nothing that scored above the default.
  do {
    await board.press("Suggest a deployment");
    await page.getByText(/^\d{3} games$|^\d,\d{3} games$/).waitFor();
    await board.press("Stop");
    await page.locator(".advice .progress").waitFor({ state: "detached" });
  } while ((await page.getByText("Save its map").count()) === 0);
  // How many games it played, and so what they showed, depends on the machine.
  const isAdvised = (await board.figure("Lay out suggestion 1").count()) > 0;
  expect(await page.getByText("Keep the default deployment.").count()).toBe(isAdvised ? 0 : 1);
  await board.photograph("advice");
  if (!isAdvised) await page.getByText("Plans that did about as well").click();
  await board.step(() => board.press(isAdvised ? "Lay out suggestion 1" : "Lay out plan 1"));
  const [saving] = await Promise.all([page.waitForEvent("download"), page.getByText("Save its file").first().click()]);
  await saving.saveAs(space.path("plan.yaml"));
  await board.photograph("suggestions");
  const suggested = await board.placeOf("Red Jarl");
  await page.locator(".choices button").nth(2).click();
  await expect.poll(() => board.placeOf("Red Jarl"), { timeout: 10_000 }).not.toEqual(suggested);
  await page.getByLabel("Open a deployment").setInputFiles(space.path("plan.yaml"));
  await expect.poll(() => board.placeOf("Red Jarl"), { timeout: 10_000 }).toEqual(suggested);
  await board.step(() => board.press("Deploy"));
  expect(await board.placeOf("Red Jarl")).toEqual(suggested);
});

test("warbands are compared without a terminal", async () => {
  const { board, page, space } = await openBoard(LAPTOP);
  await page.getByLabel("Open a warband or scenario").setInputFiles(space.path("a.yaml"));
  await page.getByText("3 figures").waitFor();
  await board.press("Compare my warbands");
  await page.getByLabel("Games a pairing").selectOption("20");
  await board.press("Play them");
  const report = page.frameLocator("iframe.report");
  await report.getByText("20 games among 2 entrants").waitFor();
  // Three figures cannot beat a whole war host.
  expect(await report.locator("tbody tr").first().textContent()).toContain("War host");
  await board.photograph("compare");
});
