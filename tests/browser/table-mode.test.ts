import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { GameHistory } from "../../src/session/game-history.ts";
import { PERSON } from "../../src/session/person.ts";
import { Session } from "../../src/session/session.ts";
import { gameOf, shippedScenario } from "../support/games.ts";
import { LAPTOP, openBoard, TABLET } from "./board.ts";

test("in table mode a player types dice, undoes a slip, ticks off orders and nudges a figure", async () => {
  const { board, page } = await openBoard(TABLET);
  for (const setting of [/at once/, /Table mode/, /I roll/]) await board.setting(setting);
  await board.unfold();
  await page.getByText("Settings").click();
  await page.getByLabel("I sit at the").selectOption("west");
  await page.keyboard.press("Escape");
  await board.press("Start the game");
  const roll = async (...dice: number[]) => {
    for (const die of dice) await board.step(() => board.press(String(die)));
  };

  await page.getByText("Red rolls 1D6 for deployment").waitFor();
  await roll(1);
  await board.step(() => board.press("Undo"));
  await roll(6, 1);
  expect(await board.wanted()).toBe("go-on");
  const orders = page.locator(".checklist label");
  expect(await orders.count()).toBe(12);
  // Blue faces south, which is to the right of one who sits in the west.
  expect(await orders.first().textContent()).toMatch(
    /: put [\d¼½¾]+" from your left edge, [\d¼½¾]+" from your own edge, facing east$/,
  );
  const goOn = await page.getByRole("button", { name: "Go on" }).boundingBox();
  expect(goOn && goOn.y + goOn.height).toBeLessThan(TABLET.height);
  await orders.first().click();
  await board.photograph("table-mode");
  // A reload would cut off a write that is still on its way.
  const stored = () =>
    page.evaluate(
      () =>
        new Promise<string>((resolve) => {
          const opening = indexedDB.open("holmgang");
          opening.onsuccess = () => {
            const reading = opening.result.transaction("contents").objectStore("contents").getAll();
            reading.onsuccess = () => resolve(reading.result[0].text);
          };
        }),
    );
  await expect.poll(async () => JSON.parse(await stored()).progress.table.ticked.length, { timeout: 20_000 }).toBe(1);
  await page.reload();
  expect(await orders.first().getByRole("checkbox").isChecked()).toBe(true);
  expect(await orders.count()).toBe(12);

  await page.getByLabel(/Nudge figures/).check();
  await board.step(() => board.drag("Blue Jarl", { x: 18, y: 33 }));
  expect((await board.placeOf("Blue Jarl")).y).toBeCloseTo(33, 1);
  await board.tap({ x: 18, y: 18 });
  await page
    .getByRole("log")
    .getByText(/Blue Jarl is nudged/)
    .waitFor();
});

/** The record of a game between two lords, up to the first dice of their fight. Red is the person's. */
async function duel() {
  const lord = "{ ruleset: feudal, list: french, figures: [{ troop: lord, gear: [mace] }] }";
  const history = new GameHistory(gameOf(shippedScenario("the-crossroads"), lord), 1, ["scripted", "scripted"]);
  const session = new Session(history, () => 0);
  session.preferences = { asksAll: false, ownDice: true };
  for (
    let { pending } = history.state;
    pending.kind !== "roll" || pending.purpose !== "attack";
    { pending } = history.state
  ) {
    expect(pending.kind).not.toBe("over");
    if (pending.kind === "roll") session.enter();
    else await session.advance();
  }
  return { ...history.record, agents: [PERSON, "easy"] as const };
}

test("a fight is reported in two presses, and the game's last casualty is on the list", async () => {
  const { board, page, space } = await openBoard(LAPTOP, { "game.json": makeRecord(await duel()) });
  for (const setting of [/at once/, /Table mode/, /I roll/]) await board.setting(setting);
  await page.getByLabel("Open a record").setInputFiles(space.path("game.json"));
  await page.getByText("None of these").waitFor();
  await board.photograph("results");
  await page.getByText("None of these").click();
  await board.step(() => board.press("Won by Red Lord; 3 Hits by Red Lord on Blue Lord"));
  await page.getByText("Less likely results").click();
  await board.photograph("harm");
  await board.step(() => board.press("Blue Lord falls"));
  await page.getByText("Lord: take off the table (dead)").waitFor();
  await board.photograph("last-casualty");
  await board.press("Go on");
  await page.locator("h2.result").waitFor();
});

test("a game that today's rules cut short says so, and gives its original record", async () => {
  const record = await duel();
  const steps = record.steps.with(8, { dice: [1, 1, 1, 1, 1], events: [] });
  const original = makeRecord({ ...record, rulesVersion: record.rulesVersion - 1, steps });
  const { board, page, space } = await openBoard(LAPTOP, { "game.json": original });
  await page.getByLabel("Open a record").setInputFiles(space.path("game.json"));
  await page.getByText("The rules changed during this game").waitFor();
  expect([await board.steps(), await board.wanted()]).toEqual([8, "go-on"]);
  await board.photograph("cut-short");
  const [saving] = await Promise.all([page.waitForEvent("download"), board.press("Download the original record")]);
  expect(JSON.parse(readFileSync(await saving.path(), "utf8"))).toEqual(JSON.parse(original));
});
