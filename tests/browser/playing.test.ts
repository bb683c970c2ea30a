import { expect, test } from "vitest";
import { type Board, LAPTOP, OPEN_FILE, openBoard, PATIENTLY, TABLET } from "./board.ts";

const ULF =
  "ruleset: ravenfeast\nname: <i>Crew</i>\nfigures:\n  - { troop: jarl, name: <b>Ulf</b> }\n  - { troop: hirdman, count: 3 }\n";

/** Drags a figure at the nearest enemy: onto him if he is near, and otherwise four inches. */
async function attack(board: Board, name: string, enemies: string[]) {
  const from = await board.placeOf(name);
  const away = ({ x, y }: typeof from) => Math.hypot(x - from.x, y - from.y);
  const [foe] = (await Promise.all(enemies.map((enemy) => board.placeOf(enemy)))).sort((a, b) => away(a) - away(b));
  const share = away(foe) < 6.5 ? 1 : 4 / away(foe);
  await board.carry(name, { x: from.x + share * (foe.x - from.x), y: from.y + share * (foe.y - from.y) });
}

test.each([
  { game: "Ravenfeast", viewport: LAPTOP },
  { game: "Legends of the Feudal Times", viewport: TABLET },
])(
  "a game of $game is played to its end, and its record is stepped through",
  { timeout: 180_000 },
  async ({ game, viewport }) => {
    const { board, page, space } = await openBoard(viewport);
    const namesOf = (selector: string) =>
      page.locator(selector).evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel ?? ""));
    await page.getByLabel("Game", { exact: true }).selectOption({ label: game });
    await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
    await board.setting(/at once/);
    await board.photograph(`setup-${viewport.width}`);
    await board.press("Start the game");
    await board.until("place");
    await board.photograph(`deploy-${viewport.width}`);
    let dragged = 0;
    for (let round = 1; (await board.until("move")) === "move"; round++) {
      const [name] = await namesOf(".piece.ready");
      if (name) {
        await attack(board, name, await namesOf('.piece[aria-label^="Blue"]'));
        await page.locator(".drag").waitFor();
        await board.photograph(`move-${viewport.width}-${round}`);
        if (await page.locator(".drag.bad").isVisible()) await page.mouse.up();
        else await board.step(() => page.mouse.up().then(() => dragged++));
      }
      if ((await board.wanted()) !== "move") continue;
      if (round === 1) await board.finishPhase();
      else await board.step(() => board.press("End my moves"));
    }
    expect(dragged).toBeGreaterThan(1);
    const result = await page.locator(".result").textContent();
    expect(result).toMatch(/wins|draw/);
    await board.photograph(`result-${viewport.width}`);

    const [saving] = await Promise.all([page.waitForEvent("download"), board.press("Download the record")]);
    await saving.saveAs(space.path("game.json"));
    expect((await space.run("replay game.json")).stdout).toContain(result);

    await page.getByLabel("Open a record").setInputFiles(space.path("game.json"));
    const clock = page.locator(".clock h2");
    await clock.getByText("Turn 1 of").waitFor();
    expect(await page.locator(".piece").count()).toBeGreaterThan(15);
    for (const button of ["The next turn", "The next turn", "The turn before"]) await board.press(button);
    await clock.getByText("Turn 2 of").waitFor();
    const before = Number(await page.getByLabel("Step").inputValue());
    await board.press("Play");
    await expect
      .poll(async () => Number(await page.getByLabel("Step").inputValue()), PATIENTLY)
      .toBeGreaterThan(before + 2);
    await board.press("Pause");
    await page.getByText(/chance of winning, turn by turn: \d+%/).waitFor();
    await board.photograph(`review-${viewport.width}`);
    await page.getByLabel("Step").press("End");
    expect(await page.locator(".result").textContent()).toBe(result);
    expect(await page.locator(".log p").last().textContent()).toContain("Figures left");
  },
);

test("a player deploys, is stopped by a rule, moves, takes it back, and finds it all there after a reload", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "crew.yaml": ULF });
  const ulf = "Red <b>Ulf</b>";
  const banner = page.locator(".banner");
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("crew.yaml"));
  await page.getByText("4 figures").waitFor();
  await board.setting(/at once/);
  await board.press("Start the game");
  await board.until("place");

  await board.drag(ulf, { x: 10, y: 12 });
  await banner.getByText("<b>Ulf</b> must stand wholly in its side's zone.").waitFor();
  await board.drag(ulf, { x: 10, y: 3 });
  await board.until("move");
  expect(await page.locator("main b:text-is('Ulf'), main i").count()).toBe(0);

  await board.drag(ulf, { x: 10, y: 11 });
  await banner.getByText(/may move 6", and this path costs 8(\.0\d)?"\.$/).waitFor();
  await board.setting(/centimetres/);
  await board.drag(ulf, { x: 10, y: 11 });
  await banner.getByText(/may move 15.2 cm, and this path costs 20.\d cm/).waitFor();
  await board.setting(/centimetres/);
  await board.step(() => board.drag(ulf, { x: 10, y: 8 }));
  expect((await board.placeOf(ulf)).y).toBeCloseTo(8, 1);
  await board.step(() => board.press("Undo"));
  expect((await board.placeOf(ulf)).y).toBeCloseTo(3, 1);

  await board.figure(ulf).focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press("ArrowUp");
  await board.step(() => page.keyboard.press("Enter"));
  expect((await board.placeOf(ulf)).y).toBeCloseTo(5, 1);

  await board.press("Put the card away");
  await page.getByLabel(/Pick several/).check();
  for (const name of ["Red Hirdman 1", "Red Hirdman 2"]) await board.figure(name).click();
  await page.getByText("They cannot form up: a wall is three or more").waitFor();
  await board.figure("Red Hirdman 3").click();
  await board.photograph("wall");
  await board.step(() => page.getByRole("button", { name: /locks shields/i }).click());

  await board.until("move");
  const [steps, log] = [await board.steps(), await page.getByRole("log").textContent()];
  await page.reload();
  expect(await board.steps()).toBe(steps);
  expect(await page.getByRole("log").textContent()).toBe(log);
  expect(log).toMatch(/<b>Ulf<\/b> moves 2".*shieldwall/);
});

test("a file that is wrong is refused with its line and the fix", async () => {
  const { board, page, space } = await openBoard(LAPTOP, {
    "bad.yaml": "ruleset: ravenfeast\nfigures:\n  - { troop: jarll }\n",
  });
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("bad.yaml"));
  expect(await page.getByRole("alert").textContent()).toMatch(/bad.yaml:3: .*jarl/);
  await board.press("Close the message");
  expect(await page.getByRole("alert").count()).toBe(0);
});
