// One whole game in Firefox and in WebKit, by WebDriver.
import { spawn } from "node:child_process";
import { Builder, By, Origin, until, type WebDriver } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, serveBoard } from "./board.ts";

function firefox() {
  return new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(new Options().setBinary(findProgram("firefox-esr")).addArguments("-headless"))
    .setFirefoxService(new ServiceBuilder(findProgram("geckodriver")))
    .build();
}

/** WebKit's own browser has no headless mode, so it gets a screen that nobody sees. */
async function webkit() {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(findProgram("xvfb-run"), ["-a", findProgram("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  onTestFinished(() => void process.kill(-(server.pid as number)));
  await waitForServer(`http://127.0.0.1:${port}`, 30_000);
  return new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: "MiniBrowser" }).build();
}

async function play(driver: WebDriver) {
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), 60_000, selector, 20);
  async function step(deed: () => Promise<unknown>) {
    const before = await find("main.game").getAttribute("data-steps");
    await deed();
    await find(`main.game:not([data-steps="${before}"], [data-waiting="computer"])`);
  }
  await driver.executeScript("localStorage.setItem('holmgang-quick', 'true')");
  await driver.navigate().refresh();
  await find(".welcome button").click();
  await find('[data-kind="place"]');
  let drags = 0;
  while ((await find("main.game").getAttribute("data-waiting")) !== "nobody") {
    if (drags === 0 && (await driver.findElements(By.css('[data-kind="move"]'))).length > 0) {
      const jarl = await find('.piece[aria-label="Red Jarl"] .base');
      const drag = driver.actions().move({ origin: jarl }).press();
      for (const _ of [1, 2]) drag.move({ origin: Origin.POINTER, y: -20, duration: 20 });
      await step(() => drag.release().perform());
      drags++;
    } else await step(() => find('.orders .main, [data-kind="choose"] .choices button').click());
  }
  await driver.navigate().refresh();
  return { result: await find(".result").getText(), log: await find(".log").getAttribute("textContent") };
}

test.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("a whole game is played in %s, and is there after a reload", { timeout: 180_000 }, async (_, start) => {
  const { address } = await serveBoard();
  const driver = await start();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect({ width: 1200, height: 800 });
  await driver.get(address);
  const { result, log } = await play(driver);
  expect(result).toMatch(/wins|draw/);
  expect(log).toMatch(/Red Jarl moves [\d¼½¾]+" north/);
});
