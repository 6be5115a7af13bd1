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
  await tab.page.keyboard.insertText(`# ${"a".repeat(30)} end\n`.repeat(12));
  await tab.waitUntilSaved("campaign", "aaa end");
  const { x, y } = await tab.placeOf("code");
  await tab.page.mouse.move(x, y);
  await tab.stillPicture();
  // The browser's own mouse would wait for each slow frame, and so never click twice in time.
  await tab.page.locator("#game").evaluate(
    (canvas, place) => {
      for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"]) {
        const buttons = Number(type === "pointerdown");
        canvas.dispatchEvent(
          new PointerEvent(type, { ...place, buttons, pointerId: 1, pointerType: "mouse", bubbles: true }),
        );
      }
    },
    { clientX: x, clientY: y },
  );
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

    // This field is 3, 1, 2. Its second cell is in the middle of the screen.
    await follow(tab, "code=TF1-R405PKYZ3");
    await tab.click("swap-east-in-row");
    await tab.page.getByText("Row 1: 1 with the drone, 3, 2").waitFor({ state: "attached" });
    await tab.page.touchscreen.tap(PHONE.viewport.width / 2, PHONE.viewport.height / 2);
    await tab.frames(2);
    await tab.click("swap-east-in-row");
    await tab.click("harvest");
    await tab.expect("puzzle solved");
  },
  PHONE,
);
