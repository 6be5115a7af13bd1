// Prints how long each of `features.js` takes on the command line, in the window and in a browser. Build
// the site and the desktop game first, and install xclip.
//
// Each time is taken once, in a fresh profile. To time only some features, give the first words of their
// names. With no GPU, a browser's longest recording needs PATIENCE=400000.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESKTOP_GAME, DesktopWindow } from "./desktop-window.js";
import { FEATURES, writeFiles } from "./features.js";
import { Tab, startBrowser, startHost } from "./site.js";

/** @typedef {import("./features.js").Feature} Feature */

const newFolder = () => mkdtemp(join(tmpdir(), "tilefarm-"));

/**
 * Times the whole process, from its start to its end.
 * @param {Feature} feature
 */
async function onTheCommandLine({ command, files = {} }) {
  if (!command) return undefined;
  const folder = await newFolder();
  await writeFiles(folder, files);
  const start = performance.now();
  execFileSync(DESKTOP_GAME, command.split(" "), { cwd: folder, stdio: "pipe" });
  const seconds = (performance.now() - start) / 1000;
  await rm(folder, { recursive: true });
  return seconds;
}

/** @param {Feature} feature */
async function inTheWindow(feature) {
  const window = new DesktopWindow(await newFolder());
  try {
    return await feature.time(window);
  } finally {
    await window.close();
    await rm(window.folder, { recursive: true, maxRetries: 3 });
  }
}

/** @param {Feature} feature */
async function inTheBrowser(feature) {
  const profile = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 720 } });
  const seconds = await feature.time(new Tab(await profile.newPage(), host.address));
  await profile.close();
  return seconds;
}

const wanted = process.argv.slice(2);
const browser = await startBrowser();
const host = await startHost();
console.log("Seconds: command line, window, browser");
for (const [name, feature] of Object.entries(FEATURES)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const times = [await onTheCommandLine(feature), await inTheWindow(feature), await inTheBrowser(feature)];
  console.log(`${name}: ${times.map((seconds) => seconds?.toFixed(2) ?? "none").join(", ")}`);
}
await browser.close();
host.stop();
