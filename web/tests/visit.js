// A test as one visit to the site, and the ways to send the game a link.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, startBrowser, startHost } from "./site.js";

/** Only a hung page takes this many milliseconds. Without a limit, it would hold up all other tests. */
const LONGEST_VISIT = 10 * 60_000;

/**
 * The keys for slides in a new game. Its tiles are random, so any one key may move nothing. After Up,
 * a tile is in the top row, and so Down moves it.
 */
export const THERE_AND_BACK = ["ArrowUp", "ArrowDown"];

const browser = await startBrowser();
after(() => browser.close());

/**
 * A test with a host and a browser profile of its own. It fails on any console error.
 * @param {string} name
 * @param {(tab: Tab, host: Awaited<ReturnType<typeof startHost>>) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export function visit(name, play, device = { viewport: { width: 900, height: 640 } }) {
  test(name, { timeout: LONGEST_VISIT }, async () => {
    const [host, profile] = [await startHost(), await browser.newContext({ locale: "en", ...device })];
    try {
      const tab = new Tab(await profile.newPage(), host.address);
      await play(tab, host);
      assert.deepEqual(tab.errors, []);
    } finally {
      await profile.close();
      host.stop();
    }
  });
}

/** @param {string} name */
export const sample = (name) => new URL(`../../tests/samples/${name}`, import.meta.url).pathname;

/**
 * @param {Tab} tab
 * @param {string} fragment
 */
export function follow(tab, fragment) {
  return tab.page.evaluate((fragment) => void (location.hash = fragment), fragment);
}
