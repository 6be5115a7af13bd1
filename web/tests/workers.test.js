// Long work in Web Workers.

import assert from "node:assert/strict";
import { crowdedBoard, packed, until } from "./site.js";
import { follow, visit } from "./visit.js";

visit("a cancelled search gives its best so far, and its worker ends", async (tab) => {
  await tab.page.addInitScript(() => {
    for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
    // Of several workers, one may have ended its share, and would be kept for the next task.
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  });
  await tab.open("play=solver");
  assert.equal(tab.page.workers().length, 0);
  await tab.handOver("paste", crowdedBoard(32));
  await tab.click("moves-allowed");
  await tab.press("Control+a", "3", "0", "Enter");
  await tab.click("solve");
  await tab.page.getByText(/^[\d,]{7,} boards so far/).waitFor({ state: "attached" });
  await tab.click("cancel");
  assert.match(await tab.expect("solved"), /best=\d{4,} slides=[1-9]/);
  await until(
    () => tab.page.workers().length === 0,
    () => "the worker goes on",
  );
});

visit("a long search is divided among the cores, and gives the desktop's answer", async (tab) => {
  await tab.page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  let workers = 0;
  tab.page.on("worker", () => workers++);
  await tab.open("play=solver");
  await tab.handOver("paste", crowdedBoard(20));
  await tab.click("moves-allowed");
  await tab.press("Control+a", "1", "4", "Enter");
  await tab.click("solve");
  await tab.expect("solved best=8192 slides=9");
  assert.ok(workers >= 3, `${workers} workers`);
});

visit("a worker that cannot be downloaded is reported, and the next try works", async (tab) => {
  await tab.open("play=solver");
  await tab.handOver("paste", "4 4\n4 4\n");
  await tab.page.evaluate(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super("index.html", { type: "module" });
        window.Worker = Real;
      }
    };
  });
  await tab.click("solve");
  await until(
    () => tab.log.some((line) => line.includes("could not be downloaded")),
    () => "nothing was said",
  );
  // The browser has its own complaint about that file.
  tab.errors.length = 0;
  await tab.click("solve");
  await tab.expect("solved best=16 slides=2");
});

visit(
  "the coach shows its download, and a script that waits for the playhead gives its worker back",
  async (tab, host) => {
    const read = host.site.read;
    let isHeld = true;
    host.site.read = async (name) => {
      await until(
        () => !isHeld || !name.endsWith("network.bin.zlib"),
        () => "the coach was never let go",
      );
      return read(name);
    };
    await tab.open("play=2048");
    await tab.click("hint");
    await tab.page.locator("#fetching").waitFor({ state: "visible" });
    isHeld = false;
    await tab.expect("rated");
    await tab.page.locator("#fetching").waitFor({ state: "hidden" });

    for (const name of ["one", "two", "three", "four", "five"]) {
      await follow(tab, `script=${packed(`${name}.py\nwhile True:\n  move(East)\n`)}`);
      await tab.expect(`strategy="${name}.py"`);
    }
    const cores = await tab.page.evaluate(() => navigator.hardwareConcurrency);
    await until(
      () => tab.page.workers().length <= Math.min(cores + 2, 4),
      () => "each script has kept a worker",
    );
  },
);

visit("a hint on a board of another size needs no download of the coach", async (tab, host) => {
  host.site.trouble = (name) => (name.includes("network") ? 503 : undefined);
  await tab.open(
    `scene=${packed('version = 1\ntitle = "A test"\n[[step]]\nclassic = 5\nseed = 7\nslides = "left down right up"\n')}`,
  );
  await tab.press("i");
  await tab.expect("rated best=Some(");
});
