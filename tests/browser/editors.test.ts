import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, openBoard, PATIENTLY, TABLET } from "./board.ts";

async function downloadTo(page: Page, board: Board, path: string) {
  await page.getByText("It is legal.").waitFor();
  const [saving] = await Promise.all([page.waitForEvent("download"), board.press("Download the file")]);
  await saving.saveAs(path);
}

const CREW =
  "ruleset: ravenfeast\nname: Crew\npoints: 150\nfigures:\n  - { troop: jarl }\n  - { troop: bondi, count: 2 }\n";

test("a warband goes from a file, through the editor, to holmgang check", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "crew.yaml": CREW });
  const type = async (label: string, entry: number, text: string) => {
    await page.locator(".entry").nth(entry).getByLabel(label).fill(text);
    await page.keyboard.press("Tab");
  };
  await page.getByLabel("Open a warband or scenario").setInputFiles(space.path("crew.yaml"));
  await page.getByText("3 figures").waitFor();
  await board.press("Edit Red's warband");
  // A jarl is 92 points and a bondi 12, and a point of Armour is 2 more.
  await page.getByText("Cost: 116 points").waitFor();
  await type("Count", 1, "5");
  await page.getByText("Cost: 152 points").waitFor();
  await page.locator(".problem").getByText("150").waitFor();
  await board.photograph("warband-editor");
  await type("Count", 1, "4");
  await type("Armour", 1, "3");
  await type("Called", 0, "<b>Ulf</b>");
  await page.getByText("Cost: 148 points").waitFor();
  await downloadTo(page, board, space.path("edited.yaml"));
  const checked = await space.json("check edited.yaml");
  expect(checked).toMatchObject({ cost: 148, figures: 5 });
  expect(checked.roster[0].name).toBe("<b>Ulf</b>");

  await board.press("Use it");
  await page.getByText("5 figures").waitFor();
  await page.reload();
  await page.getByLabel("Blue warband", { exact: true }).selectOption({ label: "Crew (yours, 2)" });
  await page.getByText("5 figures").waitFor();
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
  await page.getByLabel("Open a warband or scenario").setInputFiles(space.path("table.yaml"));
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
  for (const [side, count] of Object.entries({ Red: "1", Blue: "2" })) {
    await board.press(`Edit ${side}'s warband`);
    await page.getByLabel("Count").last().fill(count);
    await page.getByLabel("Cost limit").fill("400");
    await board.press("Use it");
  }
  await expect.poll(() => board.picked("Blue warband"), PATIENTLY).toBe("War host (yours, 2)");
  expect(await board.picked("Red warband")).toBe("War host (yours)");
  await useAs(page, board, "Edit Red's warband", "Raiders +1");
  await useAs(page, board, "Edit Red's warband", "Raiders -1");
  await useAs(page, board, "Edit the table", "Raiders -1");
  await page.reload();
  const names = async (section: string) => (await board.saved(section)).locator("b").allTextContents();
  expect(await names("Warbands")).toEqual(["Raiders -1", "Raiders +1", "War host (yours, 2)", "War host (yours)"]);
  expect([await names("Tables"), await names("Drafts")]).toEqual([["Raiders -1"], []]);
}, 120_000);

test("a count that is typed and never left is downloaded and used, and an arrow steps from what is shown", async () => {
  const { board, page, space } = await openBoard(TABLET, { "crew.yaml": CREW.replace("150", "300") });
  await page.getByLabel("Open a warband or scenario").setInputFiles(space.path("crew.yaml"));
  await page.getByText("3 figures").waitFor();
  await board.press("Edit Red's warband");
  const armour = page.getByLabel("Armour").first();
  expect(await armour.inputValue()).toBe("4");
  await armour.press("ArrowUp");
  expect(await armour.inputValue()).toBe("5");
  await armour.press("ArrowDown");

  const count = page.getByLabel("Count").last();
  await count.fill("4");
  expect(await board.download(page.getByRole("button", { name: "Download the file" }))).toContain("count: 4");
  await count.selectText();
  await page.keyboard.type("6");
  await page.getByRole("button", { name: "Use it" }).tap();
  await page.getByText("7 figures").waitFor();
});

test("a draft outlasts a reload and Back, and its download opens again in spite of a fault", async () => {
  const { board, page, space, elsewhere } = await openBoard();
  await board.press("Edit Red's warband");
  await page.getByLabel("Count").last().fill("20");
  await board.download("Download the file", space.path("draft.yaml"));
  await page.reload();
  expect(await page.getByLabel("Count").last().inputValue()).toBe("20");
  await page.goBack();
  await board.press("Go on editing");
  expect(await page.getByLabel("Count").last().inputValue()).toBe("20");
  const entries = await page.locator(".entry").count();
  await page.getByRole("button", { name: "Remove", exact: true }).first().dblclick();
  expect(await page.locator(".entry").count()).toBe(entries - 1);

  const away = await elsewhere();
  await away.page.getByLabel("Open a warband or scenario").setInputFiles(space.path("draft.yaml"));
  expect(await away.page.getByLabel("Count").last().inputValue()).toBe("20");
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
  await page.getByLabel("Open a warband or scenario").setInputFiles(space.path("a.yaml"));
  await page.getByText("3 figures").waitFor();
  await page.getByLabel("Flanks and rear").click();
  const state = (await page.getByLabel("Flanks and rear").isChecked()) ? "on" : "off";
  await board.press("Compare my warbands");
  await page.getByLabel("Games a pairing").selectOption("20");
  await board.press("Play them");
  expect(await board.download("Download the report")).toContain(`with flanks ${state}`);
});
