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
