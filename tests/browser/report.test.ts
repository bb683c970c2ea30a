import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { smallBand, workspace } from "../cli/support.ts";
import { findChromium } from "./board.ts";

it("the report shows names as typed and a game's picture, and fetches nothing", async () => {
  const name = `<b>Ulf's</b> 100% #1`;
  const { json, path } = workspace({ "b.yaml": smallBand(JSON.stringify(name), "archer") });
  await json("tournament --warbands a.yaml b.yaml --scenarios the-ford --games 2 --out run");
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const heard: string[] = [];
  page.on("console", (message) => heard.push(message.text()));
  page.on("request", (request) => heard.push(request.url()));
  const address = pathToFileURL(path("run/report.html")).href;
  await page.goto(address);

  expect(await page.getByRole("cell", { name, exact: true }).count()).toBe(1);
  await page.getByText("Game 1, The ford").click();
  const picture = page.getByAltText("The table at the end of each turn").first();
  const width = picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));
  expect(await width).toBeGreaterThan(500);
  expect(heard.filter((text) => !text.startsWith("data:"))).toEqual([address]);
});
