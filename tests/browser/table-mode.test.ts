import { expect, test } from "vitest";
import { openBoard, TABLET } from "./board.ts";

test("in table mode a player types dice, undoes a slip, ticks off orders and nudges a figure", async () => {
  const { board, page } = await openBoard(TABLET);
  for (const setting of [/at once/, /Table mode/, /I roll/]) await board.setting(setting);
  await page.getByText("Settings").click();
  await page.getByLabel("I sit at the").selectOption("west");
  await page.getByText("Settings").click();
  await board.press("Start the game");
  const roll = async (...dice: number[]) => {
    for (const die of dice) await board.step(() => board.press(String(die)));
  };

  await page.getByText("Red rolls 1D6 for deployment").waitFor();
  await roll(1);
  await board.step(() => board.press("Undo"));
  await roll(6, 1);
  expect(await board.wanted()).toBe("go-on");
  const orders = page.locator(".checklist label");
  expect(await orders.count()).toBe(12);
  // Blue faces south, which is to the right of one who sits in the west.
  expect(await orders.first().textContent()).toMatch(
    /: put [\d¼½¾]+" from your left edge, [\d¼½¾]+" from your own, facing east$/,
  );
  const goOn = await page.getByRole("button", { name: "Go on" }).boundingBox();
  expect(goOn && goOn.y + goOn.height).toBeLessThan(TABLET.height);
  await orders.first().click();
  await board.photograph("table-mode");

  await page.getByLabel(/Nudge figures/).check();
  await board.step(() => board.drag("Blue Jarl", { x: 18, y: 33 }));
  expect((await board.placeOf("Blue Jarl")).y).toBeCloseTo(33, 1);
  await board.tap({ x: 18, y: 18 });
  await page
    .getByRole("log")
    .getByText(/Blue Jarl is nudged/)
    .waitFor();
});
