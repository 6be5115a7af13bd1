// Prints how long each feature takes in the window and in a browser, at its usual size and at about ten
// times that. Build the site and the desktop game first, and install xclip.
//
// A time runs from the click or the key to the line that the game logs for the result. Each is taken once,
// in a fresh profile. To time only some features, give the first words of their names.
// With no GPU, a browser's longest recording needs PATIENCE=400000.

import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP_GAME, DesktopWindow } from "./desktop-window.js";
import { Tab, crowdedBoard, packed, startBrowser, startHost } from "./site.js";

/** @typedef {Tab | DesktopWindow} Game */
/** @typedef {(game: Game) => Promise<number>} Timing Returns seconds. */

/** The milliseconds that the first frames are given. They are slow, and are no part of any feature. */
const SETTLING = 2500;
const TIMED_SLIDES = 40;
const SLIDES = ["Left", "Down", "Right", "Up"];

/** @param {string} step */
const scene = (step) => `scene=${packed(`version = 1\ntitle = "A test"\n[[step]]\n${step}\n`)}`;
/** @param {number} turn */
const slideAt = (turn) => SLIDES[turn % SLIDES.length] ?? "";

/**
 * @param {Game} game
 * @param {string} fragment
 */
async function open(game, fragment) {
  await game.open(fragment);
  await sleep(SETTLING);
}

/**
 * Opens a game of 2048 in which so many slides have been made.
 * @param {Game} game
 * @param {number} side
 * @param {number} count
 */
function openGame(game, side, count) {
  const slides = Array.from({ length: count }, (_, turn) => slideAt(turn).toLowerCase());
  return open(game, scene(`classic = ${side}\nseed = 7\nslides = "${slides.join(" ")}"`));
}

/**
 * Returns the seconds from a click until the game logs `result`.
 * @param {Game} game
 * @param {string} control
 * @param {string} result
 */
async function fromClick(game, control, result) {
  await game.click(control);
  const start = game.timeOfLastRead;
  await game.expect(result);
  return (game.timeOfLastRead - start) / 1000;
}

/**
 * Returns the seconds from pressing `keys` until the game logs `result`.
 * @param {Game} game
 * @param {string[]} keys
 * @param {string} result
 */
async function fromKeys(game, keys, result) {
  const start = Date.now();
  if (keys.length > 0) await game.press(...keys);
  await game.expect(result);
  return (game.timeOfLastRead - start) / 1000;
}

/** @type {(side: number) => Timing} */
const solving = (side) => async (game) => {
  await open(game, "play=solver");
  await game.handOver("paste", crowdedBoard(side));
  return fromClick(game, "solve", "solved");
};

/** @type {(side: number) => Timing} */
const hinting = (side) => async (game) => {
  await openGame(game, side, 20);
  return fromClick(game, "hint", "rated");
};

/** @type {(earlierSlides: number) => Timing} */
const sliding = (earlierSlides) => async (game) => {
  await openGame(game, 8, earlierSlides);
  let seconds = 0;
  for (let turn = 0; turn < TIMED_SLIDES; turn++)
    seconds += await fromKeys(game, [`Arrow${slideAt(turn)}`], "slid ");
  return seconds / TIMED_SLIDES;
};

/** @type {(side: number, slides: number) => Timing} */
const reviewing = (side, slides) => async (game) => {
  await openGame(game, side, slides);
  return fromKeys(game, ["r"], "reviewed");
};

/** @type {(side: number) => Timing} */
const planning = (side) => async (game) => {
  const size = (/** @type {number} */ at) => ((at * at * 7919) % 10_007) % 10;
  const row = (/** @type {number} */ y) =>
    Array.from({ length: side }, (_, x) => size(side * y + x)).join(" ");
  await open(game, "play=farm");
  await game.handOver("paste", Array.from({ length: side }, (_, y) => row(y)).join("\n"));
  await game.click("more-strategies");
  return fromClick(game, "strategy-planner", "planned");
};

/** @type {(id: string) => Timing} */
const judging = (id) => async (game) => {
  const lines = execFileSync(DESKTOP_GAME, ["campaign", "--json"], { encoding: "utf8" }).trim().split("\n");
  const level = lines.map((line) => JSON.parse(line)).find((level) => level.id === id);
  await open(game, `level=${id}`);
  await game.click("code");
  await game.press("Control+a");
  await game.handOver("paste", level.solution);
  await sleep(SETTLING);
  return fromKeys(game, ["Control+Enter"], "level passed");
};

/** @type {(games: number) => Timing} */
const scoringBot = (games) => async (game) => {
  await open(game, "play=bots");
  for (const control of ["bots-games", `bots-games-${games}`]) await game.click(control);
  return fromClick(game, "bots-write", `bot scored games=${games}`);
};

/** @type {(students: number) => Timing} */
const marking = (students) => async (game) => {
  const sort = await readFile(new URL("../../assets/scripts/insertion.py", import.meta.url), "utf8");
  /** @type {Record<string, string>} Scripts with the same text would be run only once. */
  const scripts = {};
  for (let number = 0; number < students; number++) scripts[`${number}.py`] = `${sort}x = ${number}\n`;
  const result = `class marked students=${students}`;
  await open(game, "play=class");
  if (game instanceof Tab) {
    await game.pick("browse-folder", scripts, "class-add");
    return fromKeys(game, [], result);
  }
  const folder = join(game.folder, "class");
  await mkdir(folder);
  for (const [name, text] of Object.entries(scripts)) await writeFile(join(folder, name), text);
  for (const control of ["class-add", "path"]) await game.click(control);
  await game.handOver("paste", folder);
  return fromKeys(game, ["Enter"], result);
};

/** @type {(format: string, seconds: number) => Timing} */
const recording = (format, seconds) => async (game) => {
  await open(game, scene('size = 8\nstrategies = ["bubble", "cocktail"]'));
  const choices = ["format", `format-${format}`, "shape", "shape-small", "length", `length-${seconds}`];
  for (const control of ["record", ...choices]) await game.click(control);
  return fromClick(game, "start-recording", "recording ended outcome=Ok");
};

/** The usual level, and the six whose solutions take longest. */
const LEVELS = [
  "first-flight",
  "odd-even",
  "the-judge",
  "keep-corner",
  "two-ahead",
  "make-room",
  "expect-tile",
];

/** @type {Record<string, Timing>} */
const FEATURES = {
  "solver on 6×6": solving(6),
  "solver on 20×20": solving(20),
  "hint on 4×4": hinting(4),
  "hint on 8×8": hinting(8),
  "slide in a new game": sliding(4),
  "slide after 20,000": sliding(20_000),
  "review of 100 slides on 4×4": reviewing(4, 100),
  "review of 1,000 slides on 6×6": reviewing(6, 1000),
  "planner on 8×8": planning(8),
  "planner on 25×25": planning(25),
  ...Object.fromEntries(LEVELS.map((id) => [`level ${id}`, judging(id)])),
  "bot in 100 games": scoringBot(100),
  "bot in 1,000 games": scoringBot(1000),
  "class of 30": marking(30),
  "class of 300": marking(300),
  "gif of 10 s": recording("gif", 10),
  "mp4 of 10 s": recording("mp4", 10),
  "mp4 of 60 s": recording("mp4", 60),
};

/** @param {Timing} timing */
async function inTheWindow(timing) {
  const window = new DesktopWindow(await mkdtemp(join(tmpdir(), "tilefarm-")));
  try {
    return await timing(window);
  } finally {
    await window.close();
    await rm(window.folder, { recursive: true, maxRetries: 3 });
  }
}

/** @param {Timing} timing */
async function inTheBrowser(timing) {
  const profile = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 720 } });
  const seconds = await timing(new Tab(await profile.newPage(), host.address));
  await profile.close();
  return seconds;
}

const wanted = process.argv.slice(2);
const browser = await startBrowser();
const host = await startHost();
for (const [name, timing] of Object.entries(FEATURES)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const window = await inTheWindow(timing);
  const page = await inTheBrowser(timing);
  console.log(`${name}: ${window.toFixed(2)} s in the window, ${page.toFixed(2)} s in a browser`);
}
await browser.close();
host.stop();
