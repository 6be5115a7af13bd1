// The saves in a browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Tab, until } from "./site.js";
import { THERE_AND_BACK, sample, visit } from "./visit.js";

/**
 * Leaves the sample's saves in local storage, as a released version did. Returns the texts by name.
 * @param {Tab} tab
 * @returns {Promise<Record<string, string>>}
 */
async function saveAsBefore(tab) {
  const { files } = JSON.parse(await readFile(sample("saves-v1.tilefarm"), "utf8"));
  await tab.page.goto(new URL("/page?html=<link rel=icon href=data:,>", tab.address).href);
  await tab.page.evaluate((/** @type {Record<string, string>} */ files) => {
    localStorage.setItem("another page's", "stays");
    for (const [name, text] of Object.entries(files)) {
      for (const ending of ["json", "copy.json"]) localStorage.setItem(`tilefarm/${name}.${ending}`, text);
    }
  }, files);
  return files;
}

/** @param {Tab} tab */
function localKeys(tab) {
  return tab.page.evaluate(() => Object.keys(localStorage));
}

visit("saves in local storage move to the database whole", async (tab) => {
  const files = await saveAsBefore(tab);
  await tab.open("play=lessons");
  assert.deepEqual(await localKeys(tab), ["another page's"]);
  for (const name of ["progress", "progress.copy"]) assert.equal(await tab.readSave(name), files.progress);
  await tab.reload();
  await tab.click("settings");
  await tab.placeOf("saves-may-be-erased");
  await tab.click("export-saves");
  const exported = JSON.parse(String(await tab.download("save"))).files;
  assert.match(exported.games, /"best_score": ?20480/);
  assert.match(exported.drafts, /🌵/);
});

visit("what a tab of an earlier release saves after the move is added", async (tab) => {
  await tab.open("play=2048");
  await tab.press(...THERE_AND_BACK);
  await tab.waitUntilSaved("games", 'D"');
  await saveAsBefore(tab);
  await tab.open("play=lessons");
  await tab.expect("saves imported");
  await tab.waitUntilSaved("games", "20480");
  assert.deepEqual(await localKeys(tab), ["another page's"]);
});

visit("saves from a desktop are imported, and a second tab loses none of them", async (tab, host) => {
  await tab.open("play=2048");
  const other = new Tab(await tab.page.context().newPage(), host.address);
  await other.open("play=2048");
  await other.handOver("drop", await readFile(sample("saves-v1.tilefarm"), "utf8"), "saves.tilefarm");
  await other.click("import-confirm");
  await other.waitUntilSaved("drafts", "🌵");
  await other.page.close();

  await tab.press(...THERE_AND_BACK);
  await tab.expect("slid ");
  await tab.click("settings");
  await tab.click("export-saves");
  const { files } = JSON.parse(String(await tab.download("save")));
  assert.match(files.games, /"best_score": ?20480/);
  assert.match(files.drafts, /🌵/);
});

visit("full storage is reported, and a later change writes what was missed", async (tab) => {
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.address);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.page.addInitScript(() => {
    navigator.serviceWorker.register = () => Promise.reject(new Error("no room"));
  });
  await tab.open("play=2048");
  await tab.press(...THERE_AND_BACK);
  assert.match(await tab.expect("notice shown"), /no storage space/);
  const wouldAsk = () =>
    tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await until(wouldAsk, () => "the page would close without asking");

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.press("m");
  await tab.waitUntilSaved("games", 'D"');
  await until(
    async () => !(await wouldAsk()),
    () => "the page still asks before it closes",
  );
});

visit("a write that failed does not replace what another tab has saved since", async (tab, host) => {
  await tab.open("play=2048");
  const other = new Tab(await tab.page.context().newPage(), host.address);
  await other.open("play=lessons");
  const mendStorage = await tab.page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await tab.press("m", ...THERE_AND_BACK);
  await tab.expect("no storage space");
  await other.handOver("drop", await readFile(sample("saves-v1.tilefarm"), "utf8"), "saves.tilefarm");
  await other.click("import-confirm");
  await other.waitUntilSaved("games", "20480");
  await other.waitUntilSaved("settings", '"dark": true');
  const theirs = await other.readSave("games");
  await other.page.close();

  await mendStorage.evaluate((mend) => mend());
  await tab.press("m", ...THERE_AND_BACK);
  await until(
    async () => (await tab.readSave("games")) !== theirs,
    () => "the failed write was never tried again",
  );
  const board = JSON.parse(String(await tab.readSave("games"))).data.boards[4];
  assert.equal(board.best_score, 20480);
  assert.ok(board.slides_made > 4321, "the slides of both tabs count");
  assert.match(String(await tab.readSave("settings")), /"dark": true/);
});

visit("a lesson plays in another site's page, which keeps the keys and refuses storage", async (tab) => {
  await tab.page.addInitScript(() => {
    for (const storage of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, storage, { get: () => assert.fail("refused") });
    }
  });
  const html = `<link rel=icon href=data:,><input autofocus><iframe width=800 height=500 src="${tab.address}?log#lesson=turtle">`;
  await tab.page.goto(new URL(`/page?${new URLSearchParams({ html })}`, tab.address).href);
  await tab.expect("step opened step=1");
  await tab.page.frameLocator("iframe").locator("#cover").waitFor({ state: "hidden" });
  await tab.page.keyboard.type("notes");
  assert.equal(await tab.page.locator("input").inputValue(), "notes");
});
