// Pasting into the game, and copying from it.

import { openFiles } from "./files.js";
import { pasteText, refusePaste, reportCopy, wake } from "./game.js";
import { isTyping } from "./typing.js";

document.addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData?.getData("text/plain");
  if (isTyping()) wake();
  else if (clipboardData?.files.length) void openFiles([...clipboardData.files]);
  else if (text) pasteText(text);
});

// egui hears these itself, but the game may be asleep.
document.addEventListener("copy", () => wake());
document.addEventListener("cut", () => wake());

/**
 * The older way to copy, which also works on plain HTTP and inside another site's page.
 * @param {string} text
 */
async function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // Not now: the game is in the middle of a frame.
  await Promise.resolve();
  addEventListener("copy", fill, { capture: true });
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  if (!isCopied) throw new Error("the browser refused to copy");
}

// A page on plain HTTP, as on a classroom's own network, has no `navigator.clipboard`.
if (!isSecureContext) Object.defineProperty(navigator, "clipboard", { value: { writeText: copyByCommand } });

/** @param {string} text */
export function copyText(text) {
  navigator.clipboard
    .writeText(text)
    .catch(() => copyByCommand(text))
    .then(
      () => reportCopy(true),
      () => reportCopy(false),
    );
}

export async function readClipboard() {
  // Not now: the game is in the middle of a frame.
  await Promise.resolve();
  const text = await navigator.clipboard.readText?.().catch(() => "");
  if (text) pasteText(text);
  else refusePaste();
}
