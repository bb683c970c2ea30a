import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, openBoard, TABLET } from "./board.ts";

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
