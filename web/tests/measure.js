// Prints the browser's figures for docs/performance.md. Build the site and the desktop game first.

import { execFileSync } from "node:child_process";
import { DESKTOP_GAME } from "./desktop-window.js";
import { Tab, crowdedBoard, startBrowser, startHost } from "./site.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const MOVES = "16";
const board = crowdedBoard(20);

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @param {string} cores */
function onTheDesktop(cores) {
  const options = ["-c", cores, DESKTOP_GAME, "solve", "-", "--moves", MOVES, "--json"];
  return JSON.parse(execFileSync("taskset", options, { input: board, encoding: "utf8" })).seconds;
}

const [browser, host] = [await startBrowser(), await startHost()];
// The first screen does not wait for the whole font, so that is not counted.
host.holdBackFont();
for (let round = 0; round < ROUNDS; round++) {
  const profile = await browser.newContext({ viewport: { width: 900, height: 640 } });
  const tab = new Tab(await profile.newPage(), host.address);
  const firstFrame = await seconds(() => tab.open("play=solver"));
  await tab.handOver("paste", board);
  await tab.click("moves-allowed");
  await tab.press("Control+a", ...MOVES, "Enter");
  await tab.click("solve");
  const solving = await seconds(() => tab.expect("solved"));
  await profile.close();
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  console.log({ bytes, firstFrame, solving, oneCore: onTheDesktop("0"), twoCores: onTheDesktop("0,1") });
}
await browser.close();
host.stop();
