import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, OPEN_FILE, openBoard, PATIENTLY, TABLET } from "./board.ts";

/** A double-click whose second click comes only once the page has answered the first. */
async function slowDoubleClick(page: Page, board: Board, { x, y }: { x: number; y: number }) {
  await board.step(() => page.mouse.click(x, y));
  await board.wanted();
  const steps = await board.steps();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.reload();
  expect(await board.steps()).toBe(steps);
}

async function middleOf(target: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function rollOwnDice(board: Board, page: Page) {
  for (const setting of [/at once/, /Table mode/, /I roll/]) await board.setting(setting);
  await board.press("Start the game");
  await board.wanted();
  return page.getByRole("button", { name: "4", exact: true });
}

test("a double-click on a die answers one question, and the keyboard may repeat itself", async () => {
  const { board, page } = await openBoard();
  const four = await rollOwnDice(board, page);
  await four.dblclick();
  await page.getByText("Blue rolls 1D6 for deployment").waitFor();
  await page.reload();
  expect(await board.steps()).toBe(1);
  await slowDoubleClick(page, board, await middleOf(four));
  for (const _ of [0, 1]) await board.step(() => four.press("Enter"));
  expect(await board.steps()).toBe(4);
});

test("a double tap on a die answers one question", async () => {
  const { board, page } = await openBoard(TABLET);
  const touchPoints = [await middleOf(await rollOwnDice(board, page))];
  const screen = await page.context().newCDPSession(page);
  // Each touch bears its own time, however long the page takes over the one before.
  const start = Date.now() / 1000;
  for (const after of [0, 0.15]) {
    const heard = await page.evaluateHandle(() => ({
      click: new Promise((resolve) => addEventListener("click", resolve, { capture: true })),
    }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: start + after });
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: start + after + 0.04,
    });
    await heard.evaluate(({ click }) => click.then(() => undefined));
    await page.locator('main.game:not([data-steps="0"])').waitFor();
  }
  const file = await board.download((await board.saved("Games")).getByRole("button", { name: "Download" }));
  expect(JSON.parse(file).steps).toHaveLength(1);
});

test("two quick presses of one face are both dice of a roll", async () => {
  const { board, page } = await openBoard();
  await page.getByLabel("Game", { exact: true }).selectOption("feudal");
  for (const side of ["Red", "Blue"]) await page.getByLabel(`${side} player`, { exact: true }).selectOption("easy");
  await rollOwnDice(board, page);
  const next = page.getByRole("button", { name: /^(Go on|Roll for me)$/ });
  for (await board.wanted(); !(await page.getByRole("heading", { name: /2D6/ }).isVisible()); await board.wanted()) {
    const before = await page.locator(".panel").textContent();
    await next.click();
    await expect.poll(() => page.locator(".panel").textContent(), PATIENTLY).not.toBe(before);
  }
  await board.step(() => page.getByRole("button", { name: "4", exact: true }).dblclick());
  const file = await board.download((await board.saved("Games")).getByRole("button", { name: "Download" }));
  expect(JSON.parse(file).steps).toContainEqual(expect.objectContaining({ dice: [4, 4] }));
}, 180_000);

test("a double-click on a target shows the odds, and another gives one archer his order", async () => {
  const { board, page, space } = await openBoard(undefined, {
    "bows.yaml": "ruleset: ravenfeast\nfigures: [{ troop: jarl }, { troop: archer, count: 3 }]",
    "oak.yaml": "ruleset: ravenfeast\nfigures: [{ troop: jarl }]",
    "near.yaml": "ruleset: ravenfeast\ntable: { width: 24, depth: 18 }",
  });
  await board.setting(/at once/);
  for (const file of ["oak", "bows", "near"]) {
    await page.getByLabel(OPEN_FILE).setInputFiles(space.path(`${file}.yaml`));
    await expect
      .poll(() => board.picked(file === "near" ? "Scenario" : "Red warband"), PATIENTLY)
      .toBe(`${file} (yours)`);
  }
  await page.getByLabel("Blue warband", { exact: true }).selectOption({ label: "oak (yours)" });
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.press("Start the game");
  const target = page.locator(".piece.target").first();
  while ((await board.until("choose")) === "choose" && !(await target.isVisible()))
    await board.step(() => page.locator(".orders .choices button").first().click());
  const name = (await target.getAttribute("aria-label")) ?? "";
  const pixel = await board.pixelOf(await board.placeOf(name));
  const steps = await board.steps();
  await page.mouse.dblclick(pixel.x, pixel.y);
  await page
    .locator(".banner")
    .getByText(/\d+% to wound/)
    .waitFor();
  expect(await board.steps()).toBe(steps);
  await slowDoubleClick(page, board, pixel);
  // The next archer could have taken the same target.
  expect(await board.figure(name).getAttribute("class")).toContain("target");
});
