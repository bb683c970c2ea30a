import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { makeCampaign, parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { historyFor } from "../../src/games/feudal/campaign/view.ts";
import { type Board, LAPTOP, OPEN_FILE, openBoard, PATIENTLY } from "./board.ts";

const RELEASED: Record<string, string> = JSON.parse(
  readFileSync(new URL("../released/files/browser-storage.json", import.meta.url), "utf8"),
);

const button = (row: Locator, name: string) => row.getByRole("button", { name, exact: true });
const keysIn = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());

async function startSmallGame(board: Board, page: Page, file: string) {
  await board.setting(/at once/);
  await page.getByLabel(OPEN_FILE).setInputFiles(file);
  await page.getByText("3 figures").waitFor();
  await page.getByLabel("Blue player", { exact: true }).selectOption("easy");
  await board.press("Start the game");
  await board.until("move");
}

async function moveJarl(board: Board, north: number) {
  const { x, y } = await board.placeOf("Red Jarl");
  await board.step(() => board.drag("Red Jarl", { x, y: y + north }));
  return y + north;
}

/** Opens the board as one who has used version 0.1.0 first opens this one. */
async function upgrade(page: Page, storage: Record<string, string>) {
  await page.getByRole("button", { name: "Start the game" }).waitFor();
  await page.evaluate((old) => {
    localStorage.clear();
    Object.assign(localStorage, old);
    history.replaceState(null, "", location.search);
  }, storage);
  await page.reload();
}

async function setQuota(page: Page, quotaSize?: number) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
  return tools;
}

test("a stale tab's move goes into a copy, and a tab that is looked at again catches up", async () => {
  const { board, page, space, secondTab } = await openBoard();
  await startSmallGame(board, page, space.path("a.yaml"));
  const other = await secondTab();
  await other.board.wanted();
  const first = await moveJarl(board, 4);
  const second = await moveJarl(other.board, 2);
  await other.page.getByText("was changed in another tab").waitFor();
  await other.board.photograph("copy");
  for (const tab of [page, other.page]) await tab.reload();
  expect((await board.placeOf("Red Jarl")).y).toBeCloseTo(first, 1);
  expect((await other.board.placeOf("Red Jarl")).y).toBeCloseTo(second, 1);
  expect((await (await other.board.saved("Games")).locator("b").allTextContents()).sort()).toEqual([
    "Open field: Alf against War host",
    "Open field: Alf against War host (copy)",
  ]);

  await other.page.goto(page.url());
  await other.board.wanted();
  // Undo is still there after the reload.
  await board.step(() => board.press("Undo"));
  await other.board.step(() => other.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));
  expect((await other.board.placeOf("Red Jarl")).y).toBeCloseTo(first - 4, 1);
}, 120_000);

test("a second game leaves the first, which goes on here or from its download, until it is deleted", async () => {
  const { board, page, space, elsewhere } = await openBoard();
  await startSmallGame(board, page, space.path("a.yaml"));
  const north = await moveJarl(board, 3);
  await board.press("New game");
  await page.getByLabel("Scenario", { exact: true }).selectOption("the-ford");
  await board.press("Start the game");
  await board.wanted();
  const games = await board.saved("Games");
  expect(await games.locator("b").allTextContents()).toEqual([
    "The ford: Alf against War host",
    "Open field: Alf against War host",
  ]);
  await board.download(button(games.last(), "Download"), space.path("game.json"));
  await button(games.last(), "Go on").click();
  expect((await board.placeOf("Red Jarl")).y).toBeCloseTo(north, 1);

  const away = await elsewhere();
  await away.page.getByLabel("Open a record").setInputFiles(space.path("game.json"));
  await away.board.step(() => away.board.press("Undo"));
  expect((await away.board.placeOf("Red Jarl")).y).toBeCloseTo(north - 3, 1);

  await board.saved("Games");
  page.once("dialog", (dialog) => dialog.accept());
  await button(games.filter({ hasText: "The ford" }), "Delete").click();
  await expect
    .poll(() => games.locator("b").allTextContents(), PATIENTLY)
    .toEqual(["Open field: Alf against War host"]);
}, 120_000);

test("what version 0.1.0 kept is carried over whole", async () => {
  const { board, page } = await openBoard();
  await upgrade(page, RELEASED);
  expect(await board.steps()).toBe(JSON.parse(RELEASED["holmgang-game"]).steps.length);
  expect(await page.getByLabel(/at once/).isChecked()).toBe(true);
  expect(await keysIn(page)).toEqual(["holmgang-address", "holmgang-picks", "holmgang-quick", "holmgang-screen"]);
  await page.reload();
  for (const [section, key] of Object.entries({ Games: "game", Campaigns: "campaign", Warbands: "file-crew.yaml" }))
    expect(await board.download(button(await board.saved(section), "Download"))).toBe(RELEASED[`holmgang-${key}`]);
  await board.photograph("saved");
  await board.press("Campaign");
  await page.getByText("Game 1:").waitFor();
  await board.press("New game");
  await page.getByLabel("Red warband", { exact: true }).selectOption({ label: "Þórir's crew (yours)" });
});

test("an old saved game that is the campaign's battle goes into the campaign", async () => {
  const { board, page } = await openBoard();
  const campaign = parseCampaign({ name: "war.json", content: RELEASED["holmgang-campaign"] });
  const battle = makeRecord(historyFor(campaign).record);
  await upgrade(page, { ...RELEASED, "holmgang-game": battle });
  await board.wanted();
  expect(await (await board.saved("Games")).count()).toBe(0);
  const file = JSON.parse(await board.download(button(await board.saved("Campaigns"), "Download")));
  expect({ ...file, battle: undefined }).toEqual(JSON.parse(makeCampaign(campaign)));
  expect(JSON.parse(file.battle).seed).toBe(JSON.parse(battle).seed);
});

test("old entries that cannot be read are kept, beside a new game and a new campaign", async () => {
  const { board, page } = await openBoard();
  const broken = Object.fromEntries(
    ["game", "campaign", "file-crew.yaml"].map((key) => [`holmgang-${key}`, RELEASED[`holmgang-${key}`].slice(0, 99)]),
  );
  await upgrade(page, broken);
  await page.getByRole("alert").getByText("cut short").waitFor();
  await board.press("Start the game");
  await board.wanted();
  await board.press("Campaign");
  await board.press("Start the campaign");
  await page.getByText("Game 1:").waitFor();
  for (const [section, key] of Object.entries({ Games: "game", Campaigns: "campaign", Warbands: "file-crew.yaml" })) {
    const row = (await board.saved(section)).filter({ hasText: "cannot be read" });
    expect(await board.download(button(row, "Download"))).toBe(broken[`holmgang-${key}`]);
  }
  expect(await (await board.saved("Campaigns")).count()).toBe(2);
});

test("with storage full, old entries stay where they are", async () => {
  const { board, page } = await openBoard();
  await setQuota(page, 1);
  await upgrade(page, RELEASED);
  await page.getByText('could not save "My campaign"').waitFor();
  await board.wanted();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(RELEASED);
});

test("with storage full, Use it says so and offers the file, which is saved once there is room", async () => {
  const { board, page } = await openBoard(LAPTOP);
  const tools = await setQuota(page, 1);
  await board.press("Edit Red's warband");
  await page.getByLabel("Name").fill("Too many");
  await board.press("Use it");
  await expect.poll(() => board.picked("Red warband"), PATIENTLY).toBe("Too many (yours)");
  await page.getByText('could not save "Too many"').waitFor();
  await board.photograph("full");
  expect(await board.download("Download it")).toContain("name: Too many");

  await tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin });
  await board.press("Try again");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.reload();
  await page.getByLabel("Red warband", { exact: true }).selectOption({ label: "Too many (yours)" });
});

test("Saved numbers namesakes, and calls a warband what the first screen does", async () => {
  const { board, page } = await openBoard();
  for (const description of ["The first.", "The second."]) {
    await board.press("Edit Red's warband");
    await page.getByLabel("Description").fill(description);
    await board.press("Use it");
    await page.getByText(description).waitFor();
    await board.press("Start the game");
    await board.wanted();
    await board.press("New game");
  }
  const titles = async (section: string) => (await board.saved(section)).locator("b").allTextContents();
  expect(await titles("Warbands")).toEqual(["War host (yours, 2)", "War host (yours)"]);
  const game = "Open field: War host against War host";
  expect(await titles("Games")).toEqual([`${game} (2)`, game]);
}, 120_000);
