import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, LAPTOP, OPEN_FILE, openBoard, PATIENTLY } from "./board.ts";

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
    await page.getByLabel(OPEN_FILE).setInputFiles(space.path(`${name.toLowerCase()}.yaml`));
    await expect.poll(() => board.picked("Red warband"), PATIENTLY).toBe(`${name} (yours)`);
  }
  await board.press("Campaign");
  await page.getByLabel("Your warband").selectOption({ label: "Ours (yours)" });
  await page.getByLabel("Routier company").uncheck();
  await page.getByLabel("Theirs (yours)", { exact: true }).check();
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
  await board.press("Hire, £7: Man-at-arms");
  await idle(page);
  await board.press("Buy, £2: Sword");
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
  await board.press("More");
  page.once("dialog", (dialog) => dialog.accept());
  await board.step(() => board.press("Concede"));
  await board.press("Go on with the campaign");
  await page.locator(".picks").getByText("Game 2. The crossroads: Theirs beat Ours.").waitFor();
  await toMarket(page);
  await board.press("Done");

  await board.press("Enter a result");
  await page.getByLabel("Winner").selectOption({ label: "Ours" });
  await page.getByRole("group", { name: "Theirs" }).getByRole("combobox").first().selectOption("out");
  await board.photograph("campaign-result");
  await board.press("Enter this result");
  await page.locator(".picks").getByText("Game 3. The crossroads: Ours beat Theirs.").waitFor();
  await toMarket(page);
  await board.press("Done");
  await board.press("Leave it to the bots");
  await page.locator(".ledger").getByText("Game 4. The crossroads").waitFor();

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

const PLAIN = "ruleset: feudal\nname: Plain\ntable: { width: 24, depth: 24 }\nturns: 4\n";

/** A campaign of small warbands and short games, opened from its file. */
async function smallCampaign() {
  const opened = await openBoard(LAPTOP, {
    "ours.yaml": band("Ours"),
    "theirs.yaml": band("Theirs"),
    "plain.yaml": PLAIN,
  });
  const { board, page, space } = opened;
  await space.json(
    "campaign start war.json --mine ours.yaml --warbands theirs.yaml --scenarios plain.yaml --level easy",
  );
  await board.setting(/at once/);
  await board.press("Campaign");
  await page.getByLabel("Open a campaign").setInputFiles(space.path("war.json"));
  await page.getByText("Game 1: Plain").waitFor();
  return opened;
}

test("a battle outlasts another game and campaign, goes on from a download, and its result stands", async () => {
  const { board, page, space, elsewhere } = await smallCampaign();
  await board.press("Play it");
  await board.until("move");
  const steps = await board.steps();
  await board.press("New game");
  await board.press("Start the game");
  await board.wanted();
  await board.press("Campaign");
  await board.download("Download the campaign", space.path("begun.json"));
  await board.press("New campaign");
  await board.press("Start the campaign");
  await page.getByRole("heading", { name: "My campaign" }).waitFor();

  const away = await elsewhere();
  await away.board.press("Campaign");
  await away.page.getByLabel("Open a campaign").setInputFiles(space.path("begun.json"));
  await away.board.press("Play it");
  expect(await away.board.steps()).toBe(steps);

  await (await board.saved("Campaigns")).filter({ hasText: "Ours" }).getByRole("button", { name: "Go on" }).click();
  await board.press("Play it");
  expect(await board.steps()).toBe(steps);
  await board.until();
  const result = (await page.locator(".result").textContent()) ?? "";
  await board.press("Campaign");
  await page.locator("main.campaign").getByText(result).waitFor();
  await board.photograph("campaign-fought");
  expect(await page.getByRole("button", { name: /Leave it|Enter a result|Play it/ }).count()).toBe(0);
  await board.press("Go on with the campaign");
  const winner = result.match(/\((\w+)\) wins/)?.[1];
  await page
    .locator(".picks")
    .getByText(new RegExp(`Game 1. Plain: ${winner ? `${winner} beat` : ".*drew"}`))
    .waitFor();
  await (await board.saved("Games")).getByText("Game 1 of war").waitFor();
}, 180_000);

test("a half-entered result outlasts a reload, a double-click buys once, and a download from market begins a new battle", async () => {
  const { board, page, space, secondTab } = await smallCampaign();
  await board.press("Enter a result");
  await page.getByLabel("Winner").selectOption({ label: "Ours" });
  await page.getByRole("group", { name: "Ours" }).getByLabel("Loot dice").fill("12");
  await board.saved("Campaigns");
  await page.goBack();
  await page.getByLabel("Winner").waitFor();
  await page.reload();
  expect(await board.picked("Winner")).toBe("Ours");
  expect(await page.getByRole("group", { name: "Ours" }).getByLabel("Loot dice").inputValue()).toBe("12");
  await board.press("Enter this result");
  await page.locator(".picks").getByText("Game 1. Plain").waitFor();
  await toMarket(page);
  await board.download("Download the campaign", space.path("market.json"));
  const stale = await secondTab();
  await idle(stale.page);

  await board.press("Hire, £7: Man-at-arms");
  await page.locator(".roster b").getByText("Man-at-arms").waitFor();
  await idle(page);
  await page.getByRole("button", { name: "Buy, £2: Sword" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await idle(page);
  expect(await page.getByText("buys sword").count()).toBe(0);
  await board.press("Done");
  await board.press("Play it");
  await board.until("move");
  const roster = async (tab: Board) => {
    const { battle } = JSON.parse(await tab.download("Download the campaign"));
    const { warbands } = JSON.parse(battle).setup;
    return warbands
      .find(({ name }: { name: string }) => name === "Ours")
      .figures.map(({ troop }: { troop: string }) => troop);
  };
  await board.press("Campaign");
  expect(await roster(board)).toEqual(["lord", "serf", "serf", "man-at-arms"]);

  await page.getByLabel("Open a campaign").setInputFiles(space.path("market.json"));
  await page.getByRole("button", { name: /^Hire.*Serf/ }).click();
  await board.press("Done");
  await board.press("Play it");
  await board.wanted();
  await board.press("Campaign");
  expect(await roster(board)).toEqual(["lord", "serf", "serf", "serf"]);

  await stale.board.press("Done");
  await stale.page.getByText("was changed in another tab").waitFor();
  expect(await (await stale.board.saved("Campaigns")).count()).toBe(3);
}, 180_000);

test("money is spent before the first game, and the market and an advance say what each choice does", async () => {
  const { board, page } = await smallCampaign();
  // A lord with a lance and a sword is 45 pounds, and a serf with an axe 5.
  await page.getByText("The market: you have £45").click();
  const offer = (name: string) => page.locator(".market li").filter({ has: page.getByText(name, { exact: true }) });
  expect(await offer("Healer").textContent()).toMatch(/retainer is £6.*Hire, £16.*Pluck 3/);
  await board.press("Hire, £28: Weapons master");
  await page.getByText("you have £17").waitFor();
  expect(await offer("Mace").textContent()).toMatch(/Strength 4.*knocks the victim out.*Buy, £2/);
  await board.press("Recruits");
  expect(await offer("Knight").textContent()).toContain("You are £7 short");
  expect(await offer("Knight").getByRole("button", { name: /^Hire/ }).isDisabled()).toBe(true);
  await board.press("Infamy");
  await page.getByText("A warband's renown").waitFor();

  for (let game = 1; !(await page.locator(".replies small").first().isVisible()); await idle(page)) {
    if (await page.locator(".replies").isVisible()) await page.locator(".replies button").first().click();
    else if (await page.locator(".purse").isVisible()) await board.press("Done");
    else {
      await board.press("Leave it to the bots");
      await page.locator(".picks").getByText(`Game ${game++}. Plain`).waitFor();
    }
  }
  expect(await page.locator(".replies small").first().textContent()).toMatch(/^From \d\+? to \d|^\w.*: He /);
});

test("a campaign that is given an end names its winner, prints its chronicle, and can be made longer", async () => {
  const { board, page } = await smallCampaign();
  async function endAfter(rounds: number) {
    if (!(await page.getByLabel("Last round").isVisible())) await page.getByText("Change the end").click();
    await page.getByLabel("Last round").fill(String(rounds));
    await board.press("Set the end");
  }
  await endAfter(0);
  await page.getByText("use a whole number from 1 to 200").waitFor();
  await endAfter(1);
  await page.getByText("The campaign ends after round 1.").waitFor();
  await board.press("Enter a result");
  await page.getByLabel("Winner").selectOption({ label: "Ours" });
  await board.press("Enter this result");
  await page.locator(".ledger").getByText("Ours beat Theirs").waitFor();
  for (await idle(page); await page.locator(".replies").isVisible(); await idle(page))
    await page.locator(".replies button").first().click();
  await page.getByText("Ours won the campaign after 1 round").waitFor();
  await board.photograph("campaign-over");
  expect(await board.download("Printable chronicle")).toContain("Plain: Ours beat Theirs.");
  await endAfter(2);
  await page.getByText("Game 2: Plain").waitFor();
});
