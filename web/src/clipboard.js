// Pasting into the game, and copying from it.

import { openFiles } from "./files.js";
import { openText, wake } from "./game.js";
import { isTyping } from "./typing.js";

document.addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData?.getData("text/plain");
  if (isTyping()) wake();
  else if (clipboardData?.files.length) void openFiles([...clipboardData.files]);
  else if (text) openText(text);
});

// egui hears these itself, but the game may be asleep.
document.addEventListener("copy", () => wake());
document.addEventListener("cut", () => wake());

// A page on plain HTTP, as on a classroom's own network, has no `navigator.clipboard`.
if (!isSecureContext) {
  const writeText = async (/** @type {string} */ text) => {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", fill, { capture: true, once: true });
    // Not now: the game is in the middle of a frame.
    await Promise.resolve();
    document.execCommand("copy");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}
