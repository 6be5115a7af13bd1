// A piece of homework from setting to marks, with a browser profile for each person.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, startBrowser, startHost } from "./site.js";

const browser = await startBrowser();
const host = await startHost();
after(async () => {
  await browser.close();
  host.stop();
});

const LEVELS = [
  {
    title: "Trade places",
    task: "Swap the first two cacti of the bottom row.",
    check: 'def check(start, end):\n  if end[-1][:2] != start[-1][:2][::-1]:\n    return "Not swapped."\n',
    solution: "swap(East)\n",
  },
  {
    title: "How tall?",
    task: "Print the size of the cactus under the drone.",
    check:
      'def check(start, end, run):\n  if run["printed"] != [str(start[-1][0])]:\n    return "Not its size."\n',
    solution: "quick_print(measure())\n",
  },
  {
    title: "Far end",
    task: "Stop at the east end of the bottom row.",
    check:
      'def check(start, end, run):\n  if run["drone"] != (len(end[0]) - 1, 0):\n    return "Not there."\n',
    solution: "move(West)\n",
  },
];

/** Each student's script for each level, and whether it is right. */
const STUDENTS = {
  Ann: LEVELS.map((level) => ({ code: level.solution, isRight: true })),
  민수: [
    { code: "move(East)\nswap(West)\n", isRight: true },
    { code: "quick_print(8)\n", isRight: false },
  ],
  "=Bo": [{ code: "while True:\n  pass\n", isRight: false }],
};

/** @param {string} fragment */
async function newVisitor(fragment) {
  const profile = await browser.newContext({
    locale: "en",
    viewport: { width: 1100, height: 700 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const tab = new Tab(await profile.newPage(), host.address);
  await tab.open(fragment);
  return tab;
}

/**
 * Replaces the text of a field.
 * @param {Tab} tab
 * @param {string} field
 * @param {string} text
 */
async function fill(tab, field, text) {
  await tab.click(field);
  await tab.press("Control+a");
  await tab.frames(2);
  await tab.handOver("paste", text);
  await tab.frames(4);
}

/** @param {Tab} tab */
async function copyLink(tab) {
  await tab.click("copy-link");
  await tab.expect("copy ended is_copied=true");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Makes the pack in the level editor, and returns its link.
 * @param {Tab} teacher
 */
async function setHomework(teacher) {
  await teacher.click("maker-new-pack");
  await fill(teacher, "maker-pack-title", "Week 1");
  for (const level of LEVELS) {
    if (level !== LEVELS[0]) {
      await teacher.click("maker-add-level");
      await teacher.click("maker-add-drone");
    }
    await fill(teacher, "maker-title", level.title);
    await fill(teacher, "maker-task", level.task);
    await teacher.click("maker-brush-9");
    await teacher.click("maker-cell-1-0");
    await teacher.click("maker-goal");
    await teacher.click("maker-goal-own");
    await fill(teacher, "maker-check", level.check);
    await teacher.click("maker-solve");
    await fill(teacher, "code", level.solution);
    await teacher.press("Control+Enter");
    await teacher.expect("level passed");
    await teacher.click("back");
  }
  await teacher.click("maker-share");
  await teacher.click("maker-share-link");
  return copyLink(teacher);
}

/**
 * Does the homework in a new profile, and returns the link that is handed in.
 * @param {string} link
 * @param {string} name
 * @param {{ code: string, isRight: boolean }[]} scripts
 */
async function doHomework(link, name, scripts) {
  const student = await newVisitor(new URL(link).hash.slice(1));
  await student.expect("pack added");
  await student.press("Enter");
  for (const { code, isRight } of scripts) {
    await student.expect("level opened");
    await fill(student, "code", code);
    await student.press("Control+Enter");
    await student.expect(isRight ? "level passed" : "level failed");
    if (code !== scripts.at(-1)?.code) await student.press("F9");
  }
  await student.reload();
  await student.click("hand-in");
  await fill(student, "hand-in-name", name);
  const handIn = await copyLink(student);
  assert.deepEqual(student.errors, []);
  await student.page.context().close();
  return handIn;
}

test("a pack is made, sent as a link, solved in three new profiles, handed in and marked", async () => {
  const teacher = await newVisitor("play=editor");
  const link = await setHomework(teacher);
  const handIns = [];
  for (const [name, scripts] of Object.entries(STUDENTS)) handIns.push(await doHomework(link, name, scripts));

  await teacher.page.goto("about:blank");
  teacher.controls.clear();
  await teacher.open("play=class");
  await teacher.handOver("paste", `Here is my work: ${handIns.join("\nAnd mine: ")}`);
  await teacher.expect("class marked students=3");
  await teacher.reload();
  await teacher.expect("class marked students=3");
  await teacher.click("export-csv");
  const rows = String(await teacher.download("save"))
    .trim()
    .split("\n");
  assert.deepEqual(rows.map((row) => row.split(",").slice(0, 5).join()).sort(), [
    "'=Bo,0,,,0",
    "Ann,3,3,3,3",
    "student,Trade places,How tall?,Far end,passed",
    "민수,3,0,,1",
  ]);
  assert.deepEqual(teacher.errors, []);
});
