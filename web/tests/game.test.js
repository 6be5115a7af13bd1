// The built site, played in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { PHONE, crowdedBoard, packed, until } from "./site.js";
import { THERE_AND_BACK, follow, sample, visit } from "./visit.js";

visit("a game is small to fetch, survives a reload, and opens offline", async (tab, host) => {
  const sendFont = host.holdBackFont();
  await tab.open("play=2048");
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes <= 6_000_000, `the first screen took ${bytes} bytes`);
  sendFont();
  await tab.expect("whole font fetched");
  await tab.press(...THERE_AND_BACK, ...THERE_AND_BACK);
  await tab.expect("turn=3");
  await tab.click("hint");
  await tab.expect("rated best=Some(");
  await tab.page.evaluate(() => navigator.serviceWorker.ready);

  host.stop();
  await tab.reopen();
  await tab.expect("whole font fetched");
  await tab.click("home-continue");
  await tab.press(...THERE_AND_BACK);
  assert.match(await tab.expect("slid "), /turn=[45]/);
});

visit("boards come by paste, drop and picker, and a long search can be cancelled", async (tab) => {
  await tab.open("play=solver");
  await tab.handOver("paste", "3\n2 2 2\n4 4 4\n8 8 8\n");
  await tab.click("solve");
  await tab.expect("solved best=16 slides=1");
  await tab.handOver("drop", "64 64\n64 64\n", "판.txt");
  await tab.click("solve");
  await tab.expect("solved best=256 slides=2");

  await tab.click("open");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("browse")]);
  await picker.setFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from("8 8\n8 8\n") });
  await tab.frames(20);
  await tab.click("solve");
  await tab.expect("solved best=32 slides=2");

  // No machine gets through 30 moves of this board in the time of a test.
  await tab.handOver("paste", crowdedBoard(32));
  await tab.click("moves-allowed");
  await tab.press("Control+a", "3", "0", "Enter");
  await tab.click("solve");
  await tab.click("cancel");
  await tab.handOver("paste", "4 4\n4 4\n");
  await tab.click("solve");
  await tab.expect("solved best=16 slides=2");
});

visit("a seed gives the plan that it gives on a desktop", async (tab) => {
  const scene = 'version = 1\ntitle = "A test"\n[[step]]\nsize = 6\nseed = 7\nstrategies = ["planner"]\n';
  await tab.open(`scene=${packed(scene)}`);
  // As `tilefarm sort --size 6 --seed 7 --strategy planner` prints.
  await tab.expect("planned ticks=79");
});

visit("a script is typed and run, and one without end leaves the page alive", async (tab) => {
  await tab.open("level=first-flight");
  await tab.click("code");
  await tab.press("Control+a");
  await tab.page.keyboard.type("move(East)\nmove(East)\nmove(East)\n# ");
  await tab.page.keyboard.insertText("한글");
  await tab.press("Control+Enter");
  await tab.expect("level passed ticks=3 stars=3");
  await tab.waitUntilSaved("campaign", "# 한글");

  await follow(tab, `script=${packed("endless.py\nwhile True:\n  pass\n")}`);
  await tab.expect('strategy="endless.py"');
  // The compiler recurses for each operator, on the page's own stack.
  await follow(tab, `script=${packed(`deep.py\nx = 1${" + 1".repeat(480)}\nmvoe(x)\n`)}`);
  await tab.expect("did you mean `move`?");

  await tab.waitForAddress("#play=farm");
});

// No text of the game's has these syllables, so without the whole font both are the same box.
const RARE = "쀍";
const OTHER_RARE = "뷂";

visit("a rare syllable that is typed is drawn, once the whole font has come", async (tab, host) => {
  const pictureOf = async (/** @type {string} */ syllable) => {
    await tab.press("Control+a");
    await tab.page.keyboard.insertText(`# ${syllable}`);
    await tab.waitUntilSaved("campaign", syllable);
    return tab.stillPicture();
  };
  const sendFont = host.holdBackFont();
  await tab.open("level=first-flight");
  await tab.click("code");
  const box = await pictureOf(RARE);
  assert.ok(box.equals(await pictureOf(OTHER_RARE)), "the game came with one of the syllables");

  sendFont();
  await tab.expect("whole font fetched");
  const hasChanged = async () => !box.equals(await tab.stillPicture());
  await until(hasChanged, () => "the box stayed");
  const drawn = await tab.stillPicture();
  assert.ok(!drawn.equals(await pictureOf(RARE)), "two syllables look the same");
  assert.ok(!tab.log.some((line) => line.includes("notice shown")));
});

const rareCaption = `version = 1\ntitle = "A test"\n[[step]]\ncaption = "Hello, ${RARE}${OTHER_RARE}!"\n`;

visit("a rare syllable in the picture is drawn, once the whole font has come", async (tab, host) => {
  const sendFont = host.holdBackFont();
  await tab.open(`scene=${packed(rareCaption)}`);
  await tab.expect("step opened");
  const boxes = await tab.stillPicture();
  sendFont();
  const hasChanged = async () => !boxes.equals(await tab.stillPicture());
  await until(hasChanged, () => "the boxes stayed");
  assert.ok(!tab.log.some((line) => line.includes("notice shown")));
});

visit("a font that cannot be downloaded is reported only when a text needs it", async (tab) => {
  await tab.page.addInitScript(() => {
    const online = fetch;
    window.fetch = (address) =>
      String(address).includes("font") ? Promise.reject(new Error("offline")) : online(address);
  });
  await tab.open("play=2048&lang=ko");
  await tab.stillPicture();
  assert.ok(!tab.log.some((line) => line.includes("notice shown")));
  await follow(tab, `scene=${packed(rareCaption)}`);
  await tab.expect("their font could not be downloaded");
});

visit("scripts and their imports outlast a reload, and one never replaces another", async (tab) => {
  await tab.open("play=farm");
  await tab.click("section-field");
  await tab.pick("browse", {
    "main.py": "import helper\nhelper.first()",
    "helper.py": "def first():\n  one()",
  });
  await tab.expect("`one`");
  await tab.pick("browse", {
    "main.py": "import helper\nhelper.second()",
    "helper.py": "def second():\n  two()",
  });
  await tab.click("keep-both");
  await tab.expect("`two`");
  await tab.click("section-code");
  await tab.click("edit-script");
  await tab.placeOf("code");
  await tab.page.keyboard.type("\n# saved");
  assert.match(String(await tab.download("save")), /# saved$/);

  await tab.reload();
  await tab.expect("`two`");
  await tab.waitUntilSaved("drafts", "helper.second()\\n# saved");
  await tab.waitUntilSaved("drafts", "def first()");

  await tab.handOver("drop", "def first():\n  newer()", "helper.py");
  await tab.click("replace");
  await tab.waitUntilSaved("drafts", "newer()");
});

visit("a second folder of one name is graded apart from the first", async (tab) => {
  await tab.open("play=class");
  const sort = await readFile(new URL("../../assets/scripts/insertion.py", import.meta.url), "utf8");
  for (const students of [
    ["ann.py", "bo.py"],
    ["cy.py", "di.py"],
  ]) {
    await tab.pick("browse-folder", Object.fromEntries(students.map((name) => [name, sort])), "class-add");
    await tab.expect("class marked students=2");
    await tab.click("export-csv");
    const table = String(await tab.download("save"));
    assert.deepEqual(table.match(/\w+\.py/g), students);
    await tab.click("class-clear");
  }
});

visit("the files of a large class are read side by side, and all are marked", async (tab) => {
  await tab.page.addInitScript(() => {
    const read = Blob.prototype.arrayBuffer;
    let unfinished = 0;
    Blob.prototype.arrayBuffer = function () {
      if (++unfinished === 100) console.log("100 reads at once");
      return read.call(this).finally(() => unfinished--);
    };
  });
  await tab.open("play=class");
  const scripts = Array.from({ length: 250 }, (_, number) => [`student ${number}.py`, "move(East)"]);
  await tab.pick("browse-folder", Object.fromEntries(scripts), "class-add");
  await tab.expect("100 reads at once");
  await tab.expect("class marked students=250");
});

visit("a hint that cannot be downloaded is no help, and a refused copy says so", async (tab, host) => {
  await tab.page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await tab.open("play=2048");
  await tab.press(...THERE_AND_BACK);
  await tab.page.evaluate(() => void (window.fetch = () => Promise.reject(new Error("offline"))));
  await tab.click("hint");
  await tab.expect("The coach could not be downloaded");
  await tab.press("ArrowUp");
  await tab.expect("slid slide=Up");
  await tab.waitUntilSaved("games", 'U"');
  await tab.waitUntilSaved("games", '"assisted": false');

  await tab.click("more");
  await tab.click("share-link");
  await tab.click("copy-link");
  await tab.expect("Nothing was copied");
  assert.ok((await fetch(`${host.address}licences.txt`)).ok);
});

visit("good links open and bad ones say why", async (tab) => {
  await tab.open("lesson=turtle&step=3");
  await tab.expect("step opened step=3");
  for (const link of (await readFile(sample("links-v1.txt"), "utf8")).trim().split(/\s+/)) {
    await follow(tab, new URL(link).hash);
    await tab.expect("link opened");
  }
  assert.ok(!tab.log.some((line) => line.includes("notice shown")));
  for (const [fragment, cause] of Object.entries({
    "lesson=turtel": "turtle",
    "scene=eNorSy0qzszPU7": "cut short",
    [`script=${packed("#".repeat(5_000_000))}`]: "MiB",
    [`scene=${packed('version = 1\ntitle = "A test"\n[[step]]\nfield = "2 1"\nstrategies = ["mine.py"]\n')}`]:
      "no strategy is called `mine.py`",
  })) {
    await follow(tab, fragment);
    assert.match(await tab.expect("This link cannot be opened"), new RegExp(cause));
  }
});

visit(
  "a phone swipes and taps",
  async (tab) => {
    await tab.open();
    await tab.swipe([100, 450], [180, 452], [300, 455]);
    await tab.expect("slid slide=Right turn=1");
    await tab.expect("tutorial step=MergeAgain");
    await follow(tab, "level=first-flight");
    for (const control of ["move(East)", "move(East)", "run-script"]) await tab.click(control);
    await tab.expect("level passed ticks=3 stars=3");
    await tab.click("next-level");
    await tab.expect("level opened");
  },
  PHONE,
);

const SHORT_SORT = 'version = 1\ntitle = "A test"\n[[step]]\nfield = "2 1"\nstrategies = ["bubble"]\n';

visit("a GIF is recorded and downloads, and without WebCodecs no video is offered", async (tab) => {
  await tab.page.addInitScript(() => Reflect.deleteProperty(window, "VideoEncoder"));
  await tab.open(`scene=${packed(SHORT_SORT)}`);
  await tab.click("record");
  const gif = await tab.download("start-recording");
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.ok(gif.length > 20_000, `${gif.length} bytes is a blank picture`);
});

visit("a video is recorded with its sound, in each format that the menu offers", async (tab) => {
  await tab.open(`scene=${packed(SHORT_SORT)}`);
  for (const [format, codec] of Object.entries({ mp4: "h264", webm: "vp9" })) {
    await tab.click("record");
    await tab.click("format");
    await tab.click(`format-${format}`);
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("start-recording")]);
    await tab.expect("recording ended outcome=Ok");
    assert.ok(download.suggestedFilename().endsWith(format));
    const check = [
      "-i",
      await download.path(),
      "-af",
      "volumedetect",
      "-vf",
      "signalstats,metadata=print",
      "-f",
      "null",
      "-",
    ];
    const said = spawnSync("ffmpeg", check, { encoding: "utf8", maxBuffer: Infinity }).stderr;
    assert.match(said, new RegExp(`Video: ${codec}.* 854x480`));
    assert.ok(Number(/Duration: 00:00:([\d.]+)/.exec(said)?.[1]) > 4, said.slice(0, 2000));
    assert.ok(Number(/max_volume: (\S+)/.exec(said)?.[1]) > -30, "it is silent");
    const brightness = [...said.matchAll(/YAVG=(\S+)/g)].map((match) => match[1]);
    assert.ok(new Set(brightness).size > 10, "nothing moves in it");
    await tab.click("dismiss");
  }
});
