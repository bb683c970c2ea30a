// The built board in real Chromium, served by the real command.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { workspace } from "../cli/support.ts";

export const LAPTOP = { width: 1440, height: 900 };
export const SHORT = { width: 1366, height: 650 };
export const TABLET = { width: 820, height: 1110 };
export const PHONE = { width: 390, height: 720 };
export const SIDEWAYS = { width: 844, height: 390 };
export const OPEN_FILE = "Open a warband, scenario or rules";

/** For `expect.poll`, which by itself waits only a second. */
export const PATIENTLY = { timeout: 20_000 };

export function findProgram(name: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`install ${name}, and put it on the PATH`);
  return found;
}

export const findChromium = () => process.env.CHROMIUM ?? findProgram("chromium-headless-shell");

export async function serveBoard(files: Record<string, string> = {}, flags = "") {
  const space = workspace(files);
  const { child } = space.start(`play --port 0 --no-open --seed 3 ${flags}`.trim());
  const address = await new Promise<string>((resolve) =>
    child.stdout?.once("data", (text) => resolve(text.match(/http\S+/)[0])),
  );
  return { space, address, server: child };
}

/** One browser serves all the tests of a process, and ends with it. */
let launched: Promise<Browser> | undefined;

export async function openBoard(
  viewport = LAPTOP,
  files: Record<string, string> = {},
  { flags = "", isCached = false } = {},
) {
  launched ??= chromium.launch({ executablePath: findChromium() });
  const [{ space, address, server }, browser] = await Promise.all([serveBoard(files, flags), launched]);
  const errors: string[] = [];
  /** A browser with a storage of its own, whose pages are tabs. */
  async function newProfile() {
    const context = await browser.newContext({
      viewport,
      hasTouch: viewport.width < 1000,
      serviceWorkers: isCached ? "allow" : "block",
    });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on(
      "request",
      (request) =>
        /^https?:/.test(request.url()) &&
        !request.url().startsWith(new URL(address).origin) &&
        errors.push(request.url()),
    );
    return context;
  }
  async function newTab(context: BrowserContext) {
    const page = await context.newPage();
    await page.goto(address);
    return { board: new Board(page), page };
  }
  onTestFinished(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  });
  const profile = await newProfile();
  return {
    ...(await newTab(profile)),
    space,
    server,
    secondTab: () => newTab(profile),
    elsewhere: async () => newTab(await newProfile()),
  };
}

type Spot = { x: number; y: number };

export class Board {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  press(name: string) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Unfolds the header's buttons, on a screen where they are folded. */
  async unfold() {
    await this.page.locator("header").waitFor();
    if (!(await this.page.locator("nav").isVisible())) await this.press("Menu");
  }

  async goTo(screen: string) {
    await this.unfold();
    await this.press(screen);
  }

  async finishPhase() {
    await this.press("More");
    await this.step(() => this.press("Finish this phase for me"));
  }

  figure(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** What a drop-down shows. */
  picked(label: string) {
    return this.page.getByLabel(label, { exact: true }).locator("option:checked").textContent();
  }

  /** Presses a button that downloads something, and gives the file's text. */
  async download(button: string | Locator, saveAs?: string) {
    const press = typeof button === "string" ? this.press(button) : button.click();
    const [file] = await Promise.all([this.page.waitForEvent("download"), press]);
    if (saveAs) await file.saveAs(saveAs);
    return readFileSync(await file.path(), "utf8");
  }

  /** The rows of one section of the Saved screen, which it goes to. */
  async saved(section: string) {
    if (!(await this.page.locator("main.saved").isVisible())) await this.goTo("Saved");
    await this.page.locator("main.saved").waitFor();
    return this.page.getByRole("region", { name: section }).getByRole("listitem");
  }

  async setting(name: RegExp) {
    await this.unfold();
    await this.page.getByText("Settings").click();
    await this.page.getByLabel(name).click();
    await this.page.keyboard.press("Escape");
  }

  /** Where a figure is drawn, in inches. */
  async placeOf(name: string): Promise<Spot> {
    const [x, y] = (await this.figure(name).getAttribute("style"))?.match(/-?[\d.]+/g)?.map(Number) ?? [];
    return { x: x / 20, y: -y / 20 };
  }

  async pixelOf(place: Spot): Promise<Spot> {
    await this.page.locator('.table > svg:not([data-gliding="true"])').waitFor();
    return this.page.locator(".world").evaluate((svg: SVGGElement, { x, y }) => {
      const pixel = new DOMPoint(20 * x, -20 * y).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x: pixel.x, y: pixel.y };
    }, place);
  }

  /** Picks a figure up and holds it over a place. */
  async carry(name: string, to: Spot) {
    const [start, end] = [await this.pixelOf(await this.placeOf(name)), await this.pixelOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
  }

  async drag(name: string, to: Spot) {
    await this.carry(name, to);
    await this.page.mouse.up();
  }

  async tap(place: Spot) {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.click(x, y);
  }

  /** Real touches, in pixels. Each finger goes down, follows its own way, and lifts. */
  async touch(...ways: Spot[][]) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const index of ways[0].keys()) {
      const touchPoints = ways.map((way, id) => ({ ...way[index], id }));
      await screen.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  }

  async steps() {
    return Number(await this.page.locator("main.game").getAttribute("data-steps"));
  }

  /** Does something that must move the game on or back, and waits until it has. */
  async step(deed: () => Promise<unknown>) {
    const before = await this.steps();
    await deed();
    await this.page.locator(`main.game:not([data-steps="${before}"])`).waitFor();
  }

  /** Waits for the player's go, and says what is wanted: `place`, `move`, `choose`, `dice`, `go-on` or `nobody`. */
  async wanted() {
    const waiting = await this.page.locator('main.game:not([data-waiting="computer"])').getAttribute("data-waiting");
    return waiting === "person" ? await this.page.locator(".orders").getAttribute("data-kind") : waiting;
  }

  /** Takes the advised answer to everything, until something else is wanted. */
  async until(...kinds: string[]) {
    for (let wanted = await this.wanted(); ; wanted = await this.wanted()) {
      if (wanted === "nobody" || kinds.includes(wanted ?? "")) return wanted;
      const button = wanted === "choose" ? ".orders .choices button" : ".orders .main";
      await this.step(() => this.page.locator(button).first().click());
    }
  }

  /** Saves a picture of the page, if SCREENSHOTS names a folder. */
  async photograph(name: string) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
