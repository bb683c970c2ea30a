import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, OPEN_FILE, openBoard, PATIENTLY, TABLET } from "./board.ts";

async function downloadTo(page: Page, board: Board, path: string) {
  await page.getByText("It is legal.").waitFor();
  const [saving] = await Promise.all([page.waitForEvent("download"), board.press("Download the file")]);
  await saving.saveAs(path);
}

const CREW =
  "ruleset: ravenfeast\nname: Crew\npoints: 150\nfigures:\n  - { troop: jarl }\n  - { troop: bondi, count: 2 }\n";

test("a warband goes from a file, through the editor, to holmgang check", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "crew.yaml": CREW });
  const entry = (index: number) => page.locator(".entry").nth(index);
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("crew.yaml"));
  await page.getByText("3 figures").waitFor();
  await board.press("Edit Red's warband");
  // A jarl is 92 points and a bondi 12, and a point of Armour is 2 more.
  await page.getByText("Cost: 116 of 150 points").waitFor();
  for (const _ of [3, 4, 5]) await entry(1).getByRole("button", { name: "One more" }).click();
  await page.getByText("Cost: 152 of").waitFor();
  await page
    .locator(".problem")
    .getByText(/150; leave something out, or raise the cost limit$/)
    .waitFor();
  await board.photograph("warband-editor");
  await entry(1).getByRole("button", { name: "One fewer" }).click();
  await entry(1).getByText("Own numbers").click();
  await entry(1).getByLabel("Armour").selectOption({ label: "3 (+2)" });
  await entry(0).getByLabel("Called").fill("<b>Ulf</b>");
  await page.getByText("Cost: 148 of").waitFor();
  await downloadTo(page, board, space.path("edited.yaml"));
  const checked = await space.json("check edited.yaml");
  expect(checked).toMatchObject({ cost: 148, figures: 5 });
  expect(checked.roster[0].name).toBe("<b>Ulf</b>");

  await board.press("Use it");
  await page.getByText("5 figures, 148 points").waitFor();
  await page.reload();
  await page.getByLabel("Blue warband", { exact: true }).selectOption({ label: "Crew (yours, 2)" });
  await page.getByText("5 figures").nth(1).waitFor();
});

test("a table is drawn, passes holmgang check, and opens again", async () => {
  const { board, page, space } = await openBoard(TABLET);
  async function draw(tool: string, ...corners: [number, number][]) {
    await page.getByLabel("Tool").selectOption({ label: tool });
    for (const [x, y] of corners) await board.tap({ x, y });
    await board.press("Finish the shape");
  }
  await board.press("Edit the table");
  await page.getByLabel("Name").fill("Our table");
  await board.press("Clear the terrain");
  await draw("Draw building", [10, 15], [16, 15], [16, 20], [10, 20]);
  await draw("Draw Red's zone", [0, 0], [20, 0], [20, 8], [0, 8]);
  await draw("Draw hedge", [22, 12], [30, 14]);
  await board.photograph("table-editor");
  await downloadTo(page, board, space.path("table.yaml"));
  const { table, seats } = await space.json("check table.yaml");
  expect(table.terrain).toMatchObject([
    { kind: "building", doors: [{ x: 13, y: 15 }] },
    {
      kind: "hedge",
      line: [
        { x: 22, y: 12 },
        { x: 30, y: 14 },
      ],
    },
  ]);
  expect(seats[0].zone.polygon).toContainEqual({ x: 20, y: 8 });

  await board.press("Cancel");
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("table.yaml"));
  await page.getByAltText("A map of Our table").waitFor();
});

async function useAs(page: Page, board: Board, edit: string, name: string) {
  await board.press(edit);
  await page.getByLabel("Name").fill(name);
  await board.press("Use it");
  await page.getByRole("button", { name: "Start the game" }).waitFor();
}

test("warbands and tables of one name, or of names that are alike, are all kept", async () => {
  const { board, page } = await openBoard();
  for (const [side, limit] of Object.entries({ Red: "400", Blue: "500" })) {
    await board.press(`Edit ${side}'s warband`);
    await page.getByLabel("Cost limit").fill(limit);
    await board.press("Use it");
  }
  await expect.poll(() => board.picked("Blue warband"), PATIENTLY).toBe("War host (yours, 2)");
  expect(await board.picked("Red warband")).toBe("War host (yours)");
  await useAs(page, board, "Edit Red's warband", "Raiders +1");
  await useAs(page, board, "Edit Red's warband", "Raiders -1");
  await useAs(page, board, "Edit the table", "Raiders -1");
  await page.reload();
  const names = async (section: string) => (await board.saved(section)).locator("b").allTextContents();
  expect(await names("Warbands")).toEqual([
    "Raiders -1 (yours)",
    "Raiders +1 (yours)",
    "War host (yours, 2)",
    "War host (yours)",
  ]);
  expect([await names("Tables"), await names("Drafts")]).toEqual([["Raiders -1 (yours)"], []]);
}, 120_000);

test("a limit that is typed and never left is downloaded and used", async () => {
  const { board, page } = await openBoard(TABLET);
  await board.press("Edit Red's warband");
  const limit = page.getByLabel("Cost limit");
  await limit.fill("340");
  expect(await board.download("Download the file")).toContain("points: 340");
  await limit.selectText();
  await page.keyboard.type("360");
  await page.getByRole("button", { name: "Use it" }).tap();
  await page.getByText("Start the game").waitFor();
  expect(await board.download((await board.saved("Warbands")).getByRole("button", { name: "Download" }))).toContain(
    "points: 360",
  );
});

test("a new warband is offered only what is legal, and takes traits and a base", async () => {
  const { board, page, space } = await openBoard();
  const add = (troop: string) => page.getByRole("button", { name: new RegExp(`^${troop}, \\d+`) });
  const last = page.locator(".entry").last();
  await board.press("New warband for Red");
  await add("Seer").click();
  await page.getByText("Cost: 127 of 300").waitFor();
  expect([await add("Jarl").count(), await add("Seer").count()]).toEqual([0, 0]);
  await add("Hirdman").click();
  await page.getByText("Cost: 144 of").waitFor();
  await last.getByText("Traits").click();
  expect(await last.getByLabel(/^Leader/).isDisabled()).toBe(true);
  await last.getByLabel(/^Mighty, 5 points/).click();
  await page.getByText("Cost: 149 of").waitFor();
  await last.getByLabel(/^Spear/).click();
  await page.getByText("Cost: 148 of").waitFor();
  await last.getByText("Own numbers").click();
  // A base over 2" needs 3 Wounds.
  expect(await last.getByLabel("Base depth").locator("option").allTextContents()).toEqual(['1"', '2"']);
  await last.getByLabel("Base depth").selectOption('2"');
  await downloadTo(page, board, space.path("new.yaml"));
  expect(readFileSync(space.path("new.yaml"), "utf8").replace(/\s+/g, " ")).toContain(
    "troop: hirdman base: 1x2 traits: - mighty without: - spear",
  );
  await board.press("Use it");

  await page.getByLabel("Game", { exact: true }).selectOption("feudal");
  await board.press("New warband for Red");
  await add("Serf").click();
  await page.getByText("1 × Serf").waitFor();
  await last.getByText("Gear").click();
  expect([await last.getByLabel(/^Sling/).count(), await last.getByLabel(/^Lance/).count()]).toEqual([1, 0]);
});

test("a new table is given scoring, markers and a piece by their numbers", async () => {
  const { board, page, space } = await openBoard();
  await board.press("New table");
  await page.getByLabel("Tool").selectOption({ label: "Draw hill" });
  await board.press("Put one in the middle");
  await page.getByText("Corners", { exact: true }).click();
  await page.getByLabel("Corner 1: inches east").fill("12");
  await page.getByLabel("Tool").selectOption({ label: "Add or remove a loot marker" });
  await board.tap({ x: 9, y: 27 });
  await page.getByText('9" east, 27" north').waitFor();
  await page.getByText("Scoring", { exact: true }).click();
  await page.getByLabel("Ways to score").selectOption("loot");
  await page.getByLabel("Scored by").last().selectOption("1");
  await page.getByLabel("Ways to score").selectOption("holding");
  await page.getByLabel("Place", { exact: true }).selectOption("terrain");
  await downloadTo(page, board, space.path("table.yaml"));
  const { table, markers, scoring } = await space.json("check table.yaml");
  expect([table.terrain[0].polygon[0], markers]).toEqual([{ x: 12, y: 15 }, [{ x: 9, y: 27 }]]);
  expect(scoring).toMatchObject([
    { for: "kills" },
    { for: "loot", side: 1 },
    { for: "holding", place: { terrain: "hill" } },
  ]);
});

const CLUB =
  "ruleset: ravenfeast\ntroops:\n  jarl: { move: 7 }\n  slinger: { melee: 1, armour: 1, shooting: 2, range: 12 }\n";

test("a rules file, served or opened, holds in the editor and the game", async () => {
  const { board, page, space, elsewhere } = await openBoard(
    LAPTOP,
    { "club.yaml": CLUB },
    { flags: "--rules club.yaml" },
  );
  await expect.poll(() => board.picked("Rules"), PATIENTLY).toBe("club.yaml");
  await page.getByText("so it is refitted").first().waitFor();
  await board.press("Edit Red's warband");
  // 3 for Melee, 2 for Armour, and 2 for each of two 6" of range.
  await page.getByText("Slinger, 9 points").waitFor();
  await board.press("Cancel");
  await board.press("Start the game");
  await board.until("place");
  await board.press("Pick Jarl");
  await board.figure('Move 7"').waitFor();

  const away = await elsewhere();
  await away.page.getByLabel("Rules", { exact: true }).selectOption("");
  await away.page.getByText("so it is refitted").first().waitFor({ state: "detached" });
  await away.page.getByLabel(OPEN_FILE).setInputFiles(space.path("club.yaml"));
  await away.page.getByText("so it is refitted").first().waitFor();
});

test("the first screen gives costs, warns of an uneven game, keeps its picks and deletes a player's own file", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "crew.yaml": CREW });
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("crew.yaml"));
  await page.getByText("An uneven game: Blue has 300 points against 116.").waitFor();
  await page.getByLabel("Scenario", { exact: true }).selectOption("the-raid");
  await page.getByText("Carry off 2 loot markers by turn 14.").waitFor();
  await page.reload();
  expect([await board.picked("Scenario"), await board.picked("Red warband")]).toEqual(["The raid", "Crew (yours)"]);
  page.once("dialog", (dialog) => dialog.accept());
  await board.press("Delete Red's warband");
  await expect.poll(() => board.picked("Red warband"), PATIENTLY).toBe("War host");
});

test("a draft outlasts a reload and Back, and its download opens again in spite of a fault", async () => {
  const { board, page, space, elsewhere } = await openBoard();
  await board.press("Edit Red's warband");
  await page.getByLabel("Cost limit").fill("20");
  await board.download("Download the file", space.path("draft.yaml"));
  await page.reload();
  expect(await page.getByLabel("Cost limit").inputValue()).toBe("20");
  await page.goBack();
  await board.press("Go on editing");
  expect(await page.getByLabel("Cost limit").inputValue()).toBe("20");
  const entries = await page.locator(".entry").count();
  await page.getByRole("button", { name: "Remove", exact: true }).first().dblclick();
  await expect.poll(() => page.locator(".entry").count(), PATIENTLY).toBe(entries - 1);

  const away = await elsewhere();
  await away.page.getByLabel(OPEN_FILE).setInputFiles(space.path("draft.yaml"));
  expect(await away.page.getByLabel("Cost limit").inputValue()).toBe("20");
  expect(await away.page.getByRole("button", { name: "Use it" }).isDisabled()).toBe(true);
});

test("a table that is resized key by key keeps its middle, and a half-drawn shape and Undo outlast a reload", async () => {
  const { board, page, space } = await openBoard();
  await board.press("Edit the table");
  for (const [label, inches] of Object.entries({ Width: "48", Depth: "30" })) {
    await page.getByLabel(label).selectText();
    await page.keyboard.type(inches);
  }
  await page.getByLabel("Tool").selectOption({ label: "Draw hedge" });
  for (const x of [20, 26]) await board.tap({ x, y: 3 });
  await downloadTo(page, board, space.path("table.yaml"));
  await board.photograph("resized");
  const { table, scoring } = await space.json("check table.yaml");
  expect(scoring[1].place.around).toEqual({ x: 24, y: 15 });
  expect(table.terrain[0].polygon[0]).toEqual({ x: 8, y: 8 });

  await page.reload();
  await board.press("Finish the shape");
  await page.locator("[data-piece]").nth(6).waitFor({ state: "attached" });
  for (const _ of [0, 1]) await board.press("Undo");
  await expect.poll(() => page.getByLabel("Depth").inputValue(), PATIENTLY).toBe("36");
  expect(await page.getByLabel("Width").inputValue()).toBe("48");
});

test("Compare plays by the optional rules that are ticked", async () => {
  const { board, page, space } = await openBoard();
  await page.getByLabel(OPEN_FILE).setInputFiles(space.path("a.yaml"));
  await page.getByText("3 figures").waitFor();
  await page.getByText("Optional rules").click();
  await page.getByLabel("Flanks and rear").click();
  const state = (await page.getByLabel("Flanks and rear").isChecked()) ? "on" : "off";
  await board.press("Compare my warbands");
  await page.getByLabel("Games a pairing").selectOption("4");
  await board.press("Play them");
  expect(await board.download("Download the full report")).toContain(`with flanks ${state}`);
});
