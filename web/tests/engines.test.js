// One short visit each in Firefox and in WebKit: start, play, reload, solve, and run a script.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { OtherBrowser } from "./other-browser.js";

/** They let Firefox draw with no graphics card, show no greeting, and stay off the network. */
const FIREFOX_SETTINGS = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "termsofuse.bypassNotification": true,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "network.dns.disabled": true,
  "permissions.default.persistent-storage": 1,
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
};

/** @param {string} profile */
async function firefox(profile) {
  const lines = Object.entries(FIREFOX_SETTINGS).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  await writeFile(join(profile, "user.js"), lines.join("\n"));
  return [
    process.env.FIREFOX ?? "firefox-esr",
    "--profile",
    profile,
    "--no-remote",
    "--width",
    "1000",
    "--height",
    "760",
  ];
}

async function webKit() {
  const files = execFileSync("dpkg", ["--listfiles", "libwebkit2gtk-4.1-0"], { encoding: "utf8" }).split(
    "\n",
  );
  return [files.find((file) => file.endsWith("/MiniBrowser")) ?? "MiniBrowser", "--geometry=1024x768"];
}

/** @param {OtherBrowser} browser */
async function play(browser) {
  await browser.click("more");
  browser.xdotool("key", "Left", "Up", "Right", "Down");
  await browser.expect("slid slide");
  await browser.click("hint");
  await browser.expect("rated");
  const turnOf = (/** @type {string | undefined} */ line) => Number(/turn=(\d+)/.exec(line ?? "")?.[1]);
  const turn = turnOf(browser.log.findLast((line) => line.includes("slid slide")));

  browser.startOver();
  browser.xdotool("key", "F5");
  await browser.expect("panels ready");
  await browser.click("undo");
  browser.xdotool("key", "Left", "Up", "Right", "Down");
  assert.equal(turnOf(await browser.expect("slid slide")), turn);

  await browser.click("solve-copy");
  await browser.expect("solved best=");

  await browser.click("back");
  await browser.click("home-campaign");
  await browser.click("first-flight");
  await browser.click("code");
  browser.xdotool("key", "ctrl+a");
  for (let line = 0; line < 3; line++) {
    browser.xdotool("type", "move(East)");
    browser.xdotool("key", "Return");
  }
  await browser.click("run-script");
  await browser.expect("level passed ticks=3 stars=3");
}

for (const [name, command] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`${name} starts, plays, reloads, solves and runs a script`, () =>
    OtherBrowser.visit(command, "play=2048", play));
}
