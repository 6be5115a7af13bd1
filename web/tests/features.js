// The features that `measure-features.js` times, each at its usual size and at about ten times that.
//
// In the game, a time runs from the click or the key to the line that the game logs for the result.

import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP_GAME } from "./desktop-window.js";
import { Tab, crowdedBoard, packed } from "./site.js";

/** @typedef {Tab | import("./desktop-window.js").DesktopWindow} Game */
/**
 * @typedef {object} Feature
 * @property {(game: Game) => Promise<number>} time Uses it in the game, and returns the seconds.
 * @property {string} [command] The arguments that do the same in a terminal, if any do.
 * @property {Record<string, string>} [files] The texts that the command reads, by name.
 */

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

/**
 * Replaces the code in the editor.
 * @param {Game} game
 * @param {string} code
 */
async function write(game, code) {
  await game.click("code");
  await game.press("Control+a");
  await game.handOver("paste", code);
  await sleep(SETTLING);
}

/**
 * @param {string} folder
 * @param {Record<string, string>} files Texts by name.
 */
export async function writeFiles(folder, files) {
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}

/** @param {string} path From the folder `assets`. */
const asset = (path) => readFile(new URL(`../../assets/${path}`, import.meta.url), "utf8");

const INSERTION_SORT = await asset("scripts/insertion.py");
const EXAMPLE_BOT = await asset("scripts/bot.py");
const EXAMPLE_PACK = await asset("packs/two-weeks.toml");
/** @type {{ id: string, solution: string }[]} */
const CAMPAIGN = execFileSync(DESKTOP_GAME, ["campaign", "--json"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @type {(side: number) => Feature} */
const solving = (side) => ({
  files: { "board.json": crowdedBoard(side) },
  command: "solve board.json",
  async time(game) {
    await open(game, "play=solver");
    await game.handOver("paste", crowdedBoard(side));
    return fromClick(game, "solve", "solved");
  },
});

/** @type {(side: number) => Feature} */
const hinting = (side) => ({
  files: { "board.json": crowdedBoard(side).replace(/\d+/, "0") },
  command: "hint board.json",
  async time(game) {
    await openGame(game, side, 20);
    return fromClick(game, "hint", "rated");
  },
});

/** @type {(earlierSlides: number) => Feature} */
const sliding = (earlierSlides) => ({
  async time(game) {
    await openGame(game, 8, earlierSlides);
    let seconds = 0;
    for (let turn = 0; turn < TIMED_SLIDES; turn++)
      seconds += await fromKeys(game, [`Arrow${slideAt(turn)}`], "slid ");
    return seconds / TIMED_SLIDES;
  },
});

/** @type {(side: number, slides: number) => Feature} */
const reviewing = (side, slides) => ({
  async time(game) {
    await openGame(game, side, slides);
    return fromKeys(game, ["r"], "reviewed");
  },
});

/** @type {(shareCode: string) => Feature} */
const helpingWithPuzzle = (shareCode) => ({
  async time(game) {
    await open(game, `code=${shareCode}`);
    return fromClick(game, "hint-at-a-cost", "puzzle helped");
  },
});

/** @param {number} side */
function mixedField(side) {
  const size = (/** @type {number} */ at) => ((at * at * 7919) % 10_007) % 10;
  const row = (/** @type {number} */ y) =>
    Array.from({ length: side }, (_, x) => size(side * y + x)).join(" ");
  return Array.from({ length: side }, (_, y) => row(y)).join("\n");
}

/** @type {(side: number) => Feature} */
const planning = (side) => ({
  files: { "field.txt": mixedField(side) },
  command: "sort field.txt --strategy planner",
  async time(game) {
    await open(game, "play=farm");
    await game.handOver("paste", mixedField(side));
    await game.click("more-strategies");
    return fromClick(game, "strategy-planner", "planned");
  },
});

/** @type {(fields: number) => Feature} */
const racing = (fields) => ({
  command: `compare --strategy bubble,cocktail --trials ${fields}`,
  async time(game) {
    await open(game, "play=race");
    await fromClick(game, "run-many", "trials ended");
    return fromClick(game, `trials-${fields}`, "trials ended");
  },
});

/** @type {(script: string, rules: string) => Feature} */
function timingFarm(script, rules) {
  // An example would not be timed, so this one first takes a step aside.
  const own = `move(East)\nmove(West)\n${script}`;
  return {
    files: { "own.py": own },
    command: `compare --strategy own.py --rules ${rules} --seed 1 --trials 20`,
    async time(game) {
      await open(game, `script=${packed("own.py\npass\n")}&rules=${rules}`);
      await write(game, own);
      return fromKeys(game, ["Control+Enter"], "script timed");
    },
  };
}

/** @type {(id: string) => Feature} */
function judging(id) {
  const solution = CAMPAIGN.find((level) => level.id === id)?.solution ?? "";
  return {
    files: { "solution.py": solution },
    command: `grade solution.py --level ${id}`,
    async time(game) {
      await open(game, `level=${id}`);
      await write(game, solution);
      return fromKeys(game, ["Control+Enter"], "level passed");
    },
  };
}

/** @type {(games: number) => Feature} */
const scoringBot = (games) => ({
  files: { "bot.py": EXAMPLE_BOT },
  command: `autoplay --player bot.py --seed 1 --games ${games}`,
  async time(game) {
    await open(game, "play=bots");
    for (const control of ["bots-games", `bots-games-${games}`]) await game.click(control);
    return fromClick(game, "bots-write", `bot scored games=${games}`);
  },
});

/** @type {(copies: number) => Feature} */
function provingPack(copies) {
  const [head = "", ...levels] = EXAMPLE_PACK.split("[[level]]\n");
  /** @param {string} level */
  const repeated = (level) =>
    Array.from({ length: copies }, (_, copy) => level.replace('id = "', `id = "${copy}-`));
  const allLevels = levels.flatMap(repeated);
  const pack = [head, ...allLevels].join("[[level]]\n");
  return {
    files: { "pack.toml": pack },
    command: "campaign pack.toml",
    async time(game) {
      await open(game, "play=editor");
      const start = Date.now();
      await game.handOver("paste", pack);
      for (let proved = 0; proved < allLevels.length; proved++) await game.expect("level proved");
      return (game.timeOfLastRead - start) / 1000;
    },
  };
}

/** @type {(side: number) => Feature} */
const turningPage = (side) => ({
  async time(game) {
    const race = `size = ${side}\nstrategies = ["bubble", "cocktail"]`;
    await open(game, scene(`field = "2 1"\n[[step]]\n${race}\ncaption = "{bubble.ticks}"`));
    return fromKeys(game, ["PageDown"], "step opened step=2");
  },
});

/** @type {(students: number) => Feature} */
function marking(students) {
  /** @type {Record<string, string>} Scripts with the same text would be run only once. */
  const scripts = {};
  for (let number = 0; number < students; number++)
    scripts[`${number}.py`] = `${INSERTION_SORT}x = ${number}\n`;
  const result = `class marked students=${students}`;
  return {
    files: scripts,
    command: "grade .",
    async time(game) {
      await open(game, "play=class");
      if (game instanceof Tab) {
        await game.pick("browse-folder", scripts, "class-add");
        return fromKeys(game, [], result);
      }
      const folder = join(game.folder, "class");
      await writeFiles(folder, scripts);
      for (const control of ["class-add", "path"]) await game.click(control);
      await game.handOver("paste", folder);
      return fromKeys(game, ["Enter"], result);
    },
  };
}

/** @type {(format: string, seconds: number) => Feature} */
const recording = (format, seconds) => ({
  command: `record race --resolution 854x480 --duration ${seconds} -o race.${format}`,
  async time(game) {
    await open(game, scene('size = 8\nstrategies = ["bubble", "cocktail"]'));
    const choices = ["format", `format-${format}`, "shape", "shape-small", "length", `length-${seconds}`];
    for (const control of ["record", ...choices]) await game.click(control);
    return fromClick(game, "start-recording", "recording ended outcome=Ok");
  },
});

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

/** @type {Record<string, Feature>} */
export const FEATURES = {
  "solver on 6×6": solving(6),
  "solver on 20×20": solving(20),
  "hint on 4×4": hinting(4),
  "hint on 8×8": hinting(8),
  "slide in a new game": sliding(4),
  "slide after 20,000": sliding(20_000),
  "review of 100 slides on 4×4": reviewing(4, 100),
  "review of 1,000 slides on 6×6": reviewing(6, 1000),
  "puzzle of 2 steps": helpingWithPuzzle("TF1-R6085HSQNMF"),
  "puzzle of 15 steps": helpingWithPuzzle("TF1-R618NCHJM8SJ58E9GV"),
  "planner on 8×8": planning(8),
  "planner on 25×25": planning(25),
  "race on 100 fields": racing(100),
  "race on 1,000 fields": racing(1000),
  "farm of 8×8": timingFarm(await asset("scripts/farm_single.py"), "cactus-single"),
  "farm of 32×32": timingFarm(await asset("scripts/farm_drones.py"), "cactus"),
  ...Object.fromEntries(LEVELS.map((id) => [`level ${id}`, judging(id)])),
  "bot in 100 games": scoringBot(100),
  "bot in 1,000 games": scoringBot(1000),
  "pack of 12 levels": provingPack(1),
  "pack of 96 levels": provingPack(8),
  "lesson with 8×8": turningPage(8),
  "lesson with 25×25": turningPage(25),
  "class of 30": marking(30),
  "class of 300": marking(300),
  "gif of 10 s": recording("gif", 10),
  "mp4 of 10 s": recording("mp4", 10),
  "mp4 of 60 s": recording("mp4", 60),
};
