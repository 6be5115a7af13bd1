// What a visitor expects of any web page: its address, its keys, and working when the host does not.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, SITE, packed, until } from "./site.js";
import { THERE_AND_BACK, follow, visit } from "./visit.js";

visit("the address follows the visitor, so a reload opens no link again", async (tab) => {
  const game = 'version = 1\ntitle = "A test"\n[[step]]\nclassic = 4\nseed = 7\nslides = "left down"\n';
  await tab.open(`scene=${packed(game)}`);
  await tab.waitForAddress("#play=2048");
  await tab.press("n", ...THERE_AND_BACK, ...THERE_AND_BACK);
  await tab.expect("turn=3");
  await tab.reload();
  await tab.press(...THERE_AND_BACK);
  assert.match(await tab.expect("slid "), /turn=[45]/);

  await follow(tab, "lesson=turtle&lang=ko-KR.");
  await tab.expect("step opened step=1");
  await tab.click("step-after");
  await tab.waitForAddress("#lesson=turtle&step=2&lang=ko");
  await tab.reload();
  await tab.expect("step opened step=2");
});

visit("Back closes a screen with its dialog, and Forward opens it again", async (tab) => {
  await tab.open("play=campaign");
  await follow(tab, "");
  await tab.placeOf("home-continue");
  await tab.press("1");
  await tab.waitForAddress("#play=2048");
  await tab.click("settings");
  await tab.placeOf("close");
  tab.controls.clear();
  await tab.page.goBack();
  await tab.waitForAddress("");
  await tab.press("1");
  await tab.waitForAddress("#play=2048");
  await tab.page.goBack();
  await tab.page.goForward();
  await tab.expect("link opened");
  await tab.stillPicture();
  await tab.press(...THERE_AND_BACK);
  await tab.expect("slid ");
});

visit("the game follows the system's motion, the full screen and the page's size", async (tab) => {
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.open("play=2048");
  await tab.waitUntilSaved("settings", '"reduced_motion": true');
  await tab.click("settings");
  await tab.click("motion-motion-full");
  await tab.waitUntilSaved("settings", '"reduced_motion": false');
  await tab.reload();

  await tab.click("settings");
  await tab.click("display-full-screen");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.waitUntilSaved("settings", '"full_screen": true');
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.waitUntilSaved("settings", '"full_screen": false');
  assert.match(String(await tab.readSave("settings")), /"reduced_motion": false/);

  await tab.click("close");
  await tab.stillPicture();
  await tab.page.setViewportSize({ width: 500, height: 640 });
  await tab.frames(12);
  assert.ok(Number(tab.controls.get("settings")?.x) < 500, "the top bar kept its width");
});

visit(
  "on a Mac Cmd undoes, F5 is the browser's, and a click commits a syllable where it was begun",
  async (tab) => {
    await tab.open("play=2048");
    await tab.press(...THERE_AND_BACK, ...THERE_AND_BACK);
    await tab.expect("turn=3");
    await tab.stillPicture();
    await tab.press(...Array(4).fill("Meta+z"), ...THERE_AND_BACK);
    await tab.expect("turn=1");
    const pressF5 = () => {
      const key = new KeyboardEvent("keydown", { key: "F5", code: "F5", cancelable: true });
      return document.querySelector("canvas")?.dispatchEvent(key);
    };
    assert.ok(await tab.page.evaluate(pressF5), "the game took F5");

    await follow(tab, "level=first-flight");
    await tab.click("code");
    await tab.press("Meta+a");
    await tab.page.keyboard.type("# one\n# two ");
    await tab.press("ArrowUp");
    await tab.stillPicture();
    const devTools = await tab.page.context().newCDPSession(tab.page);
    await devTools.send("Input.imeSetComposition", { text: "한", selectionStart: 1, selectionEnd: 1 });
    await tab.click("code");
    await tab.waitUntilSaved("campaign", "# one한\\n# two");
  },
  {
    viewport: { width: 900, height: 640 },
    userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/156.0.0.0 Safari/537.36",
  },
);

visit(
  "a finger scrolls past an embedded lesson until that is tapped",
  async (tab) => {
    const frame = `<iframe width=370 height=600 src="${tab.address}?log#lesson=turtle"></iframe>`;
    const head = "<link rel=icon href=data:,><meta name=viewport content=width=device-width>";
    const html = `${head}${frame}<p style=height:2000px>`;
    await tab.page.goto(new URL(`/page?${new URLSearchParams({ html })}`, tab.address).href);
    const game = tab.page.frameLocator("iframe");
    await game.locator("#cover").waitFor({ state: "hidden" });
    await tab.swipe([200, 400], [200, 380], [200, 350], [200, 320]);
    await tab.page.waitForFunction(() => scrollY > 0);
    const canvas = game.locator("#game");
    await canvas.tap();
    await until(
      () => canvas.evaluate((canvas) => getComputedStyle(canvas).touchAction === "none"),
      () => "the game never took the finger",
    );
  },
  PHONE,
);

visit("the kept site opens when the host gives a 503 or hangs, and outlasts an update", async (tab, host) => {
  const coachesKept = () =>
    tab.page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.map((files) => files.some((file) => file.url.includes("network.bin")));
    });
  const askForHint = async () => {
    await tab.click("hint");
    await tab.expect("rated best=Some(");
  };
  await tab.open("play=2048");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await askForHint();
  await until(
    async () => String(await coachesKept()) === "true",
    () => "the coach was not kept",
  );

  const { read } = host.site;
  host.site.read = async (name) =>
    name === "service-worker.js"
      ? String(await read(name)).replace('BUILD = "', 'BUILD = "next')
      : read(name);
  await tab.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  assert.deepEqual(await coachesKept(), [true, true]);

  for (const trouble of /** @type {const} */ ([503, "hangs"])) {
    // The browser's own look for a new service worker is none of the page's.
    host.site.trouble = (name) => (/^(service-worker|manifest)/.test(name) ? undefined : trouble);
    await tab.reload();
    await askForHint();
  }
});

visit("a file that fails to load gives a message, and Try again opens the link", async (tab, host) => {
  for (const broken of ["program.js", "game.wasm.xz"]) {
    host.site.trouble = (name) => (name.endsWith(broken) ? 503 : undefined);
    await tab.page.goto("about:blank");
    await tab.page.goto(`${host.address}?log#lesson=turtle&step=2`);
    await tab.page.getByText("could not be downloaded").waitFor();
  }
  host.site.trouble = () => undefined;
  tab.errors.length = 0;
  await tab.page.getByRole("button", { name: "Try again" }).click();
  await tab.expect("step opened step=2");
});

visit("the site can be installed", async (tab, host) => {
  await tab.page.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(host.address);
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(String(data));
  assert.equal(display, "standalone");
  const widthOf = async (/** @type {{ src: string }} */ icon) =>
    (await readFile(new URL(icon.src, SITE))).readUInt32BE(16);
  assert.deepEqual(await Promise.all(icons.map(widthOf)), [192, 512]);
});

visit("without WebGL2 the page says so, and fetches no game", async (tab, host) => {
  await tab.page.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(`${host.address}#play=2048&lang=ko`);
  const said = () => tab.page.getByRole("alert").innerText();
  assert.match(await until(said, () => "the page said nothing"), /^Tilefarm에는 WebGL2가 필요/);
  assert.ok(![...host.sent.keys()].some((name) => name.includes("wasm")));
});
