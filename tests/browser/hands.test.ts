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

test("the keyboard teleports without casting by a slip", async () => {
  const { board, page } = await openBoard();
  await page.getByLabel("Red warband", { exact: true }).selectOption({ label: "Troll kin" });
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.setting(/at once/);
  await board.press("Start the game");
  await board.until("move");
  await board.step(() => board.press("End my moves"));
  await board.until("choose");
  await page.getByText("Cast a spell?").waitFor();

  await board.figure("Red Seer").focus();
  for (const key of ["q", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page.getByText('2" of 6"').waitFor();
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

async function startAs(picks: Record<string, string>) {
  const { board, page } = await openBoard();
  for (const [field, label] of Object.entries({ ...picks, "Blue player": "Computer, easy" }))
    await page.getByLabel(field, { exact: true }).selectOption({ label });
  await board.setting(/at once/);
  await board.press("Start the game");
  return { board, page };
}

test("a deployment that is half arranged is there after a reload", async () => {
  const { board, page } = await startAs({});
  await board.until("place");
  await board.drag("Red Jarl", { x: 5, y: 3 });
  await expect.poll(async () => (await board.placeOf("Red Jarl")).x).toBeCloseTo(5, 1);
  // A hint takes longer than the drag takes to be saved.
  await board.press("Hint");
  await page.getByRole("button", { name: "Do that" }).waitFor();
  await page.reload();
  await expect.poll(async () => (await board.placeOf("Red Jarl")).x).toBeCloseTo(5, 1);
});

test("Dismount is for the rider that it was ticked for, and no other", async () => {
  const { board, page } = await startAs({
    Game: "Legends of the Feudal Times",
    Scenario: "The crossroads",
    "Red warband": "Order knights",
  });
  await board.until("move");
  const [ticked, other] = ["Red Brother commander", "Red Brother knight"];
  async function ride(name: string) {
    const { x, y } = await board.placeOf(name);
    const far = Math.hypot(18 - x, 18 - y) / 3;
    await board.step(() => board.drag(name, { x: x + (18 - x) / far, y: y + (18 - y) / far }));
    return board.figure(name).textContent();
  }
  await board.figure(ticked).click();
  await page.getByLabel(/Dismount/).check();
  expect(await ride(other)).toContain("mounted");
  await board.figure(ticked).click();
  await page.getByLabel(/Dismount/).check();
  expect(await ride(ticked)).not.toContain("mounted");
});
