import { expect, test } from "vitest";
import { LAPTOP, OPEN_FILE, openBoard, PATIENTLY, PHONE } from "./board.ts";

test("the first game is one press away on a phone, and teaches as it goes", async () => {
  const { board, page } = await openBoard(PHONE);
  const tip = (text: string) => page.locator(".tip").getByText(text).waitFor();
  await board.press("Learn to play");
  await tip("You are Red");
  await board.until("move");
  await tip("Tap one of your ringed figures");
  const jarl = await board.placeOf("Red Jarl");
  await board.tap(jarl);
  await tip("It can go anywhere in the light patch");
  await board.tap({ x: jarl.x, y: jarl.y + 5 });
  await tip("Nothing has happened yet");
  await board.step(() => board.press("Move here"));
  expect((await board.placeOf("Red Jarl")).y).toBeCloseTo(jarl.y + 5, 0);
  await page.reload();
  await tip("press End my moves");
  await board.setting(/at once/);
  // The raiders come on while Red stands still, and what they do to him is told without the log.
  const recap = page.getByRole("button", { name: /^Last turn: .*(Lost|Wounded|attack)/ });
  while (!(await recap.isVisible())) {
    await board.step(() => board.press("End my moves"));
    expect(await board.until("move")).toBe("move");
  }
  await board.until();
  await tip("That is a whole game");
});

/** Red has a hirdman and an archer. Blue's bondi is 3" from the hirdman, across a table too small to hide on. */
const FILES = {
  "near.yaml": `ruleset: ravenfeast
table: 24x14
terrain: [{ kind: woods, rectangle: [0, 0, 5, 14] }]
seats: [{ edge: south }, { edge: north }]
deploys-first: south
options: { song: no }`,
  "red.yaml": "ruleset: ravenfeast\nfigures: [{ troop: hirdman, traits: [leader] }, { troop: archer }]",
  "blue.yaml": "ruleset: ravenfeast\nfigures: [{ troop: bondi, traits: [leader] }]",
  "south.yaml": "ruleset: ravenfeast\nplacements: [{ figure: Hirdman, at: [8, 5] }, { figure: Archer, at: [12, 2] }]",
  "north.yaml": "ruleset: ravenfeast\nplacements: [{ figure: Bondi, at: [8, 9] }]",
};

/** Two people play, so that nothing moves but what the test moves. It ends in Red's first Movement. */
async function faceToFace() {
  const opened = await openBoard(LAPTOP, FILES);
  const { board, page, space } = opened;
  for (const file of ["blue", "red", "near"]) {
    await page.getByLabel(OPEN_FILE).setInputFiles(space.path(`${file}.yaml`));
    await expect.poll(() => board.picked(file === "near" ? "Scenario" : "Red warband"), PATIENTLY).toContain(file);
  }
  await page.getByLabel("Blue warband", { exact: true }).selectOption({ label: "blue (yours)" });
  await page.getByLabel("Blue player", { exact: true }).selectOption({ label: "You" });
  await board.press("Start the game");
  for (const [file, name, y] of [
    ["south", "Red Hirdman", 5],
    ["north", "Blue Bondi", 9],
  ] as const) {
    await board.until("place");
    await page.getByLabel("Open a deployment").setInputFiles(space.path(`${file}.yaml`));
    await expect.poll(() => board.placeOf(name), PATIENTLY).toEqual({ x: 8, y });
    await board.step(() => board.press("Deploy"));
  }
  await board.until("move");
  if (await page.getByText("Blue: Move").isVisible()) await board.step(() => board.press("End my moves"));
  await page.getByText("Red: Move your figures").waitFor();
  return opened;
}

test("a picked figure shows where it can go, its odds and its threats, and a tap attacks only when confirmed", async () => {
  const { board, page } = await faceToFace();
  const reaches = (x: number, y: number) =>
    page
      .locator(".world .reach")
      .evaluate((path: SVGPathElement, at) => path.isPointInFill(new DOMPoint(...at)), [20 * x, -20 * y]);
  await board.press("Pick Hirdman");
  // It has 6". Woods begin 3" to the west, and cost double.
  expect([await reaches(13.6, 5), await reaches(14.4, 5), await reaches(4, 5), await reaches(3, 5)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  await page.getByText("Bondi could charge it.").waitFor();
  expect(await page.locator(".world .threat.charge").count()).toBe(1);
  // Melee 3 against Armour 2 is 3/6 × 4/6, and Melee 2 against Armour 3 is 2/6 × 3/6.
  expect(await page.locator(".caption.odds").allTextContents()).toEqual(["33%"]);
  const steps = await board.steps();
  await board.tap({ x: 8, y: 9 });
  await page.locator(".banner").getByText("About 33% to wound Bondi; 17% to be wounded").waitFor();
  expect(await board.steps()).toBe(steps);
  await board.press("Cancel");

  await board.press("Next figure");
  await page.getByText("From here it can shoot Blue's Bondi (33%).").waitFor();
  await board.tap({ x: 17, y: 2 });
  await page.getByText("it cannot shoot this turn").waitFor();

  await board.tap({ x: 8, y: 5 });
  await page.getByRole("heading", { name: "Hirdman" }).waitFor();
  await board.tap({ x: 8, y: 9 });
  await board.step(() => board.press("Attack"));
  expect((await board.placeOf("Red Hirdman")).y).toBeCloseTo(8, 1);
});

test("stats, traits, phases, terrain and the goal explain themselves, and the key lists the rest", async () => {
  const { board, page } = await faceToFace();
  const explains = (text: string | RegExp) => page.locator(".explainer").getByText(text).waitFor();
  await board.tap({ x: 2, y: 7 });
  await explains(/Woods.*Each inch costs 2"/);
  await board.press("Movement");
  await explains("Touching an enemy starts a melee");
  await page.locator(".goal").click();
  await explains("Red scores the cost of each enemy removed");
  await board.press("Pick Hirdman");
  await board.press("Armour 3");
  await explains("A hit on it is saved on a die of this or less");
  await board.press("Spear");
  await explains("From a shieldwall's second rank");
  await board.press("Key");
  expect(await page.getByRole("dialog").textContent()).toMatch(
    /Hirdman.*Archer.*Bondi.*A shooter.*Woods.*Morale.*Higher ground/,
  );
});

test("a hint and the computer's last moves are drawn, the view follows the armies in, and a player concedes", async () => {
  const { board, page, space } = await openBoard();
  const inch = async () => (await board.pixelOf({ x: 1, y: 0 })).x - (await board.pixelOf({ x: 0, y: 0 })).x;
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.setting(/at once/);
  await board.press("Start the game");
  await board.until("place");
  const atFirst = await inch();
  const signs = await page
    .locator('.piece[aria-label^="Red"]')
    .evaluateAll((pieces) => pieces.map((piece) => `${piece.querySelector(".glyph")?.getAttribute("d")}`));
  // The war host has seven troops.
  expect(new Set(signs).size).toBe(7);
  for (const _ of [1, 2]) {
    await board.until("move");
    await board.finishPhase();
  }
  await board.until("move");
  expect(await inch()).toBeGreaterThan(1.1 * atFirst);
  expect(await page.locator('.marks .trail path[stroke="#1b3a78"]').count()).toBeGreaterThan(0);
  expect(await page.locator(".reason").textContent()).not.toContain("enemy");
  await board.press("Hint");
  await page.locator(".world circle.hinted").first().waitFor();
  await board.step(() => board.press("Do that"));

  await board.until("move");
  await board.press("More");
  page.once("dialog", (dialog) => dialog.accept());
  await board.step(() => board.press("Concede"));
  await page.getByText(/Blue .* wins in turn \d, when Red concedes/).waitFor();
  await board.download("Download the record", space.path("game.json"));
  expect((await space.run("replay game.json")).stdout).toContain("when Red concedes");
});

test("the keyboard alone plays a game, at a press a figure, and focus is never lost", async () => {
  const { board, page } = await openBoard();
  const key = (name: string) => board.step(() => page.keyboard.press(name));
  await board.setting(/at once/);
  await board.figure("Learn to play").press("Enter");
  await board.until("place");
  await key("d");
  let presses = 0;
  for (let wanted = await board.wanted(); wanted !== "nobody"; wanted = await board.wanted(), presses++) {
    await expect
      .poll(() => page.evaluate(() => document.activeElement?.closest("main") !== null), PATIENTLY)
      .toBe(true);
    if (wanted === "move") await page.locator(".card .choices button").first().waitFor();
    await key(wanted === "go-on" ? "d" : "1");
  }
  // Five figures for six turns, and a few other questions in each.
  expect(presses).toBeLessThan(6 * 9);
  await expect.poll(() => page.evaluate(() => document.activeElement?.textContent), PATIENTLY).toBe("Review the game");
});

test("the keyboard picks a figure, aims it, measures and pans", async () => {
  const { board, page } = await faceToFace();
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("n", "r", "ArrowUp", "ArrowUp", "ArrowUp");
  await page.locator(".caption").getByText('3"', { exact: true }).waitFor();
  await keys("r");
  await page.locator(".caption.odds").first().waitFor();
  await keys("t");
  await page.locator(".banner").getByText("to wound Bondi").waitFor();
  await board.step(() => keys("Enter"));
  await keys("+", "+");
  await board.figure("Zoom in").focus();
  const before = await board.pixelOf({ x: 8, y: 5 });
  await keys("ArrowRight");
  await expect.poll(async () => (await board.pixelOf({ x: 8, y: 5 })).x).toBeLessThan(before.x);
});

test("Tab goes down a figure's orders, though each is drawn on the table as it is reached", async () => {
  const { board, page } = await faceToFace();
  await board.press("Pick Hirdman");
  const orders = page.locator(".card .choices button");
  await orders.first().focus();
  for (const place of [1, 2]) {
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").textContent()).toBe(await orders.nth(place).textContent());
  }
});

test("once loaded, it plays with no server, and has what a home screen needs", async () => {
  const { board, page, server } = await openBoard(PHONE, {}, { isCached: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const screen = await page.context().newCDPSession(page);
  const { data = "", errors } = await screen.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([display, errors]).toEqual(["standalone", []]);
  await new Promise((resolve) => server.once("exit", resolve).kill("SIGKILL"));
  await page.reload();
  expect(await page.evaluate(async (src) => (await fetch(src)).headers.get("content-type"), icons[1].src)).toBe(
    "image/png",
  );
  await board.press("Learn to play");
  expect(await board.until("move")).toBe("move");
});
