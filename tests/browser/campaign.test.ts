import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, openBoard } from "./board.ts";

const band = (name: string) =>
  `ruleset: feudal\nlist: french\nname: ${name}\npoints: 100\nfigures:\n  - { troop: lord, gear: [lance, sword] }\n  - { troop: serf, count: 2, gear: [axe] }\n`;

const idle = (page: Page) => page.locator('main.campaign[aria-busy="false"]').waitFor();

/** Takes the first answer to each question, up to the market. */
async function toMarket(page: Page) {
  for (await idle(page); !(await page.getByText("to hire and buy with").isVisible()); await idle(page)) {
    await page.locator(".replies button").first().click();
  }
}

async function playOut(board: Board) {
  await board.press("Play it");
  await board.until();
  await board.press("Go on with the campaign");
}

test("two linked games are played, with the steps between them, and then two more are settled without playing", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "ours.yaml": band("Ours"), "theirs.yaml": band("Theirs") });
  await board.setting(/at once/);
  for (const name of ["Ours", "Theirs"]) {
    await page.getByLabel("Open a warband or scenario").setInputFiles(space.path(`${name.toLowerCase()}.yaml`));
    await expect.poll(() => board.picked("Red warband")).toBe(name);
  }
  await board.press("Campaign");
  await page.getByLabel("Your warband").selectOption({ label: "Ours" });
  await page.getByLabel("Routier company").uncheck();
  await page.getByLabel("Theirs", { exact: true }).check();
  await page.getByLabel("Level").selectOption("easy");
  for (const name of [/priory/, /the mill/, /watermill/, /village/, /abduction/])
    await page.getByRole("checkbox", { name }).uncheck();
  await board.photograph("campaign-new");
  await board.press("Start the campaign");
  await page.getByText("Game 1: The crossroads").waitFor();

  await playOut(board);
  await toMarket(page);
  await page
    .locator(".account")
    .getByText(/Rolled \d/)
    .first()
    .waitFor();
  await board.press("Hire man-at-arms, £7");
  await idle(page);
  await board.press("Sword, £2");
  await page.getByText("Man-at-arms buys sword").waitFor();
  await board.photograph("campaign-market");
  // A reload in the middle of an aftermath comes back to the same question.
  const question = await page.locator(".question").textContent();
  await page.reload();
  expect(await page.locator(".question").textContent()).toBe(question);
  await board.press("Done");
  await page.getByText("Game 2: The crossroads").waitFor();

  await board.press("Play it");
  await board.until("place");
  await page
    .getByRole("button", { name: /^(Red|Blue) Man-at-arms$/ })
    .first()
    .waitFor();
  await board.press("Campaign");
  await playOut(board);
  await toMarket(page);
  await board.press("Done");

  await board.press("Enter a result");
  await page.getByLabel("Winner").selectOption({ label: "Ours" });
  await page.getByRole("group", { name: "Theirs" }).getByRole("combobox").first().selectOption("out");
  await board.photograph("campaign-result");
  await board.press("Enter this result");
  await page.getByText("Game 3. The crossroads: Ours beat Theirs.").waitFor();
  await toMarket(page);
  await board.press("Done");
  await board.press("Leave it to the bots");
  await page.getByText("Game 4. The crossroads").waitFor();

  const save = async (button: string, name: string) => {
    const [saving] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: button }).first().click(),
    ]);
    await saving.saveAs(space.path(name));
  };
  await save("Download the campaign", "war.json");
  expect(await space.json("campaign show war.json")).toMatchObject({ games: 3, pending: true });
  await save("Printable roster", "roster.html");
  await page.goto(`file://${space.path("roster.html")}`);
  await page.getByRole("heading", { name: "Ours" }).waitFor();
}, 180_000);
