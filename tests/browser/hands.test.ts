import { expect, test } from "vitest";
import { openBoard, TABLET } from "./board.ts";

test("a finger picks a figure that it just misses, drags it, and pinches to zoom", async () => {
  const { board, page } = await openBoard(TABLET);
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.setting(/at once/);
  await board.press("Start the game");
  await board.until("move");
  const start = await board.placeOf("Red Jarl");
  const near = (east: number, north: number) => board.pixelOf({ x: start.x + east, y: start.y + north });

  // Half an inch behind the base, and unsteady.
  await board.touch([await near(0, -1), await near(0.35, -1)]);
  await page.getByRole("heading", { name: "Jarl", exact: true }).waitFor();

  const way = [await near(0, 0), await near(0, 2), await near(0, 4)];
  await board.step(() => board.touch(way));
  expect((await board.placeOf("Red Jarl")).y).toBeCloseTo(start.y + 4, 1);

  const inch = async () => (await near(1, 0)).x - (await near(0, 0)).x;
  const [before, steps] = [await inch(), await board.steps()];
  await board.touch([await near(-3, 0), await near(-6, 0)], [await near(3, 0), await near(6, 0)]);
  await expect.poll(inch).toBeCloseTo(2 * before, 0);
  expect(await board.steps()).toBe(steps);
});

test("the keyboard reaches the enemy, and teleports without casting by a slip", async () => {
  const { board, page } = await openBoard();
  await page.getByLabel("Red warband", { exact: true }).selectOption({ label: "Troll kin" });
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.setting(/at once/);
  await board.press("Start the game");
  await board.until("move");
  expect(await board.figure("Blue Jarl").getAttribute("tabindex")).toBe("0");
  await board.step(() => board.press("End my moves"));
  await board.until("choose");
  await page.getByText("Cast a spell?").waitFor();

  await board.figure("Red Seer").focus();
  for (const key of ["q", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page.getByText('1" of 6"').waitFor();
  await page.keyboard.press("Tab");
  await page.locator(".drag").waitFor({ state: "detached" });
  expect(await page.getByRole("log").textContent()).not.toMatch(/Red Seer casts/);

  await board.figure("Red Seer").focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page
    .getByRole("log")
    .getByText(/Red Seer casts teleport/)
    .waitFor();
});

test("a late rider is swapped into the first party, and starts on foot", async () => {
  const { board, page } = await openBoard(TABLET);
  const picks = {
    Game: "Legends of the Feudal Times",
    Scenario: "Plunder the priory",
    "Red player": "Computer, easy",
    "Blue player": "You",
  };
  for (const [field, label] of Object.entries(picks))
    await page.getByLabel(field, { exact: true }).selectOption({ label });
  await board.press("Start the game");
  await board.until("place");
  await board.figure("Blue Serjeant 1").tap();
  await page.getByLabel("Swap for").selectOption({ label: "Knight" });
  await page.getByLabel("Start on foot").check();
  await board.photograph("deployment-options");
  await board.step(() => board.press("Deploy"));
  expect(await board.figure("Blue Serjeant 1").count()).toBe(0);
  expect(await board.figure("Blue Knight").textContent()).not.toContain("mounted");
});
