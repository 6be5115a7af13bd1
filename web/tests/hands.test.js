// Fingers, the mouse and screen readers.

import assert from "node:assert/strict";
import { PHONE } from "./site.js";
import { follow, visit } from "./visit.js";

visit("a screen reader reads the board, and presses a button", async (tab) => {
  await tab.open("play=solver");
  await tab.handOver("paste", "2 0\n2 64\n");
  await tab.page.getByText("Row 2: 2, 64").waitFor({ state: "attached" });
  await tab.page.getByRole("button", { name: "Solve in five moves" }).dispatchEvent("click");
  await tab.expect("solved best=64");
  await tab.handOver("paste", "3 3");
  await tab.page.getByRole("status").filter({ hasText: "line 1" }).waitFor({ state: "attached" });
});

visit("a double click selects a word", async (tab) => {
  await tab.open("level=first-flight");
  await tab.click("code");
  await tab.press("Control+a");
  await tab.page.keyboard.insertText(`${`# ${"a".repeat(70)} end\n`.repeat(40)}`);
  await tab.waitUntilSaved("campaign", "aaa end");
  await tab.stillPicture();
  const { x, y } = await tab.placeOf("code");
  await tab.page.mouse.dblclick(x, y);
  await tab.page.keyboard.type("word");
  await tab.waitUntilSaved("campaign", "# word end");
});

visit(
  "a phone speaks of swipes, types code with its row of keys, and swaps with its row of buttons",
  async (tab) => {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.open("play=2048");
    await tab.page.getByText("Swipe to slide").waitFor({ state: "attached" });

    await follow(tab, "level=first-flight");
    await tab.click("code");
    await tab.page.setViewportSize({ width: 390, height: 380 });
    await tab.placeOf("paste");
    await tab.press("Control+a");
    await tab.page.keyboard.insertText("move");
    await tab.click("type-(");
    await tab.page.evaluate(() => navigator.clipboard.writeText("East"));
    await tab.click("paste");
    await tab.waitUntilSaved("campaign", "move(East");
    await tab.click("type-)");
    await tab.waitUntilSaved("campaign", "move(East)");
    assert.equal(await tab.page.evaluate(() => document.activeElement?.id), "typing");
    await tab.click("done-typing");
    await tab.page.setViewportSize(PHONE.viewport);
    await tab.click("run-script");

    await follow(tab, "code=TF1-R405PKYZ3");
    await tab.click("swap-east-in-row");
    await tab.expect("puzzle solved");
  },
  PHONE,
);
