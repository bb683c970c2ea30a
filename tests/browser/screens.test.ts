// Every screen, at every size, and through axe-core.
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, openBoard, PHONE, SHORT, SIDEWAYS, TABLET } from "./board.ts";

/** What is wider than the screen, or is one of `wanted` and is not wholly in sight. */
function misfitsOf(page: Page, wanted: string[]) {
  return page.evaluate((selectors) => {
    const tooWide = [...document.querySelectorAll("html, main, .picks, .ledger, .body")].filter(
      (each) => each.scrollWidth > each.clientWidth + 1,
    );
    const narrow = [...document.querySelectorAll("select")].filter(
      (each) => each.checkVisibility() && each.clientWidth < 60,
    );
    const hidden = selectors.filter((selector) => {
      const element = document.querySelector(selector);
      const { left = 0, right = 0, top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
      const atFoot = document.elementFromPoint(left + 6, bottom - 6);
      return right > innerWidth || top < 0 || !element?.contains(atFoot);
    });
    return [...tooWide, ...narrow].map((each) => each.outerHTML.slice(0, 60)).concat(hidden);
  }, wanted);
}

async function check(page: Page, board: Board, name: string, wanted: string[] = []) {
  for (const size of [SHORT, TABLET, PHONE, SIDEWAYS, LAPTOP]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => misfitsOf(page, wanted), { message: `${name} at ${size.width}`, timeout: 5000 })
      .toEqual([]);
    await board.photograph(`${name}-${size.width}`);
    if (size !== PHONE && size !== LAPTOP) continue;
    if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
  }
}

const ALWAYS = [".clock h2", ".standing.side-0", ".standing.side-1", ".goal"];

test("the screens of a game", async () => {
  const { board, page } = await openBoard();
  await board.setting(/at once/);
  await check(page, board, "first", [".start .main"]);
  await board.press("Start the game");
  await board.until("place");
  await check(page, board, "deploy", [...ALWAYS, ".orders h2", ".answers .main", ".choices button"]);
  await board.until("move");
  await board.press("Pick Jarl");
  await check(page, board, "move", [
    ...ALWAYS,
    "[aria-current=step]",
    ".orders h2",
    ".answers .main",
    ".card .choices button",
  ]);
  await page.setViewportSize(PHONE);
  await expect
    .poll(async () => (await board.figure("Red Jarl").locator(".base").boundingBox())?.width)
    .toBeGreaterThan(18);
  await board.press("Key");
  await check(page, board, "key", ["dialog button"]);
  await board.press("Close");
  await board.press("More");
  page.once("dialog", (dialog) => dialog.accept());
  await board.step(() => board.press("Concede"));
  await check(page, board, "result", [...ALWAYS, ".result", ".orders .main"]);
  await board.press("Review the game");
  await check(page, board, "review", [...ALWAYS, ".player .main", ".coach button"]);
  await board.saved("Games");
  await check(page, board, "saved", [".saved .main"]);
}, 180_000);

test("the editors and a campaign", async () => {
  const { board, page } = await openBoard();
  await page.getByLabel("Game", { exact: true }).selectOption("feudal");
  await board.press("New warband for Red");
  await page.getByText("Gear").click();
  await check(page, board, "warband", [".foot .main", ".foot h2"]);
  await board.press("Cancel");
  await board.press("Edit the table");
  for (const part of ["Sides and zones", "Scoring"]) await page.getByText(part, { exact: true }).click();
  await check(page, board, "table", [".foot .main"]);
  await board.press("Cancel");
  await board.press("Compare my warbands");
  await check(page, board, "compare");
  await board.press("Campaign");
  await page.getByText("Start the campaign").waitFor();
  await check(page, board, "founding");
  await board.press("Start the campaign");
  await page.getByText("The market").click();
  await check(page, board, "campaign");
  await board.press("Enter a result");
  await check(page, board, "report");
}, 180_000);
