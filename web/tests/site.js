// Serves the built site as a plain file host would, and drives the game in Chromium by its log.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { GameLog, PATIENCE, until } from "./game-log.js";

export const SITE = new URL("../../target/web/", import.meta.url);
const SUB_PATH = "/class/tilefarm/";
const WHOLE_FONT = "font.otf.zlib";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

/**
 * A full board of 2 to 1024, which is slow to search.
 * @param {number} side
 */
export function crowdedBoard(side) {
  const tile = (/** @type {number} */ at) => 2 << (((at * at * 7919) % 10_007) % 10);
  const row = (/** @type {number} */ y) => Array.from({ length: side }, (_, x) => tile(side * y + x));
  return JSON.stringify(Array.from({ length: side }, (_, y) => row(y)));
}

/**
 * Packs a text as a link holds it.
 * @param {string} text
 */
export const packed = (text) => deflateSync(text).toString("base64url");

export function startBrowser() {
  const program = process.env.CHROMIUM ?? "chromium";
  return chromium.launch({
    executablePath: execFileSync("which", [program], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** @param {(line: string) => void} [hearProbe] Gets each line that a probe in the page sends. */
export async function startHost(hearProbe) {
  /** @type {Map<string, number>} The size of each file that was asked for. */
  const sent = new Map();
  /** @type {Promise<unknown>} */
  let fontIsFree = Promise.resolve();
  const site = {
    /** @type {(name: string) => "hangs" | number | undefined} How the host fails for a file, if it does. */
    trouble: () => undefined,
    /** @type {(name: string) => Promise<Buffer | string>} */
    read: (name) => readFile(new URL(`./${name}`, SITE)),
  };
  const server = createServer(async (request, response) => {
    const { pathname, search, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname === "/probe") {
      hearProbe?.(decodeURIComponent(search.slice(1)));
      return response.end();
    }
    // Someone else's page, such as a course's.
    if (pathname === "/page")
      return response.setHeader("Content-Type", "text/html").end(searchParams.get("html"));
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const trouble = site.trouble(name);
    if (trouble === "hangs") return;
    if (trouble) return response.writeHead(trouble).end();
    const body = pathname.startsWith(SUB_PATH) && (await site.read(name).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (name.endsWith(WHOLE_FONT)) await fontIsFree;
    sent.set(name, body.length);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  /** Sends no byte of the whole font until the function that this returns is called. */
  function holdBackFont() {
    const gate = new EventTarget();
    fontIsFree = once(gate, "open");
    return () => gate.dispatchEvent(new Event("open"));
  }
  return { address: `http://127.0.0.1:${port}${SUB_PATH}`, sent, site, stop, holdBackFont };
}

export { until };

export class Tab extends GameLog {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} address
   */
  constructor(page, address) {
    super();
    this.page = page;
    this.address = address;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) this.errors.push(request.url());
    });
    page.on("console", (message) => this.addLine(message.text(), message.type() === "error"));
  }

  async open(fragment = "") {
    await this.page.goto(`${this.address}?log#${fragment}`);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** Without the fragment, so that only the saves say what opens. */
  async reopen() {
    await this.page.goto("about:blank");
    this.controls.clear();
    await this.open();
  }

  async reload() {
    this.startOver();
    await this.page.reload();
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** @param {string} fragment */
  waitForAddress(fragment) {
    const present = () => this.page.evaluate(() => location.hash);
    return until(
      async () => (await present()) === fragment,
      () => `the address never ended in ${fragment}: ${this.page.url()}`,
    );
  }

  /**
   * Picks files in the Open dialog, or their folder, which is called `class`.
   * @param {"browse" | "browse-folder"} button
   * @param {Record<string, string>} files Texts by name.
   * @param {string} opener The button that opens the dialog.
   */
  async pick(button, files, opener = "open") {
    const parent = await mkdtemp(join(tmpdir(), "tilefarm-"));
    this.page.on("close", () => void rm(parent, { recursive: true }));
    const folder = join(parent, "class");
    await mkdir(folder);
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    await this.click(opener);
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await picker.setFiles(
      button === "browse" ? Object.keys(files).map((name) => join(folder, name)) : folder,
    );
  }

  /** @param {number} count */
  async frames(count) {
    while (count--) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * Panels take a few frames to find their size, so this waits until the control rests.
   * @param {string} id
   */
  placeOf(id) {
    const resting = async () => {
      const place = this.controls.get(id);
      await this.frames(4);
      return place === this.controls.get(id) ? place : undefined;
    };
    return until(resting, () => `no ${id} among ${[...this.controls.keys()]}`);
  }

  /** Takes a screenshot, once two in a row are the same. */
  async stillPicture() {
    const still = async () => {
      const picture = await this.page.screenshot();
      await sleep(500);
      return picture.equals(await this.page.screenshot()) ? picture : undefined;
    };
    return until(still, () => "the picture never came to rest");
  }

  /** @param {string} id */
  async click(id) {
    const { x, y } = await this.placeOf(id);
    if (await this.page.evaluate(() => navigator.maxTouchPoints)) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
    await this.expect(`clicked ${id}`);
  }

  /**
   * Clicks a control, and returns the bytes of the file that it downloads.
   * @param {string} id
   */
  async download(id) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(id)]);
    return readFile(await download.path());
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * @param {"paste" | "drop"} way
   * @param {string} text
   * @param {string} [fileName]
   */
  handOver(way, text, fileName) {
    const send = (/** @type {[string, string, string | undefined]} */ [way, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData("text/plain", text);
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        way === "paste" ? new ClipboardEvent(way, options) : new DragEvent(way, options),
      );
    };
    return this.page.evaluate(
      send,
      /** @type {[string, string, string | undefined]} */ ([way, text, fileName]),
    );
  }

  /** @param {[number, number][]} points */
  async swipe(...points) {
    const touches = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /**
   * Reads a file of the saves from the browser's database.
   * @param {string} name
   * @returns {Promise<string | undefined>}
   */
  readSave(name) {
    const read = (/** @type {string} */ key) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("tilefarm");
        opening.onsuccess = () => {
          const request = opening.result.transaction("saves").objectStore("saves").get(key);
          request.onsuccess = () => resolve(request.result);
          opening.result.close();
        };
      });
    return this.page.evaluate(read, `tilefarm/${name}.json`);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  waitUntilSaved(name, text) {
    return until(
      async () => (await this.readSave(name))?.includes(text),
      () => `${name} never held ${text}`,
    );
  }
}
