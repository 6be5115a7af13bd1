// Lends the game a hidden text field, since a canvas gets no input method and no phone keyboard.
// What is typed there goes on to the canvas as keys.

import { canvas, element } from "./elements.js";
import { isForTheBrowser } from "./keys.js";

/** The `keyCode` of a key that an input method or a phone's keyboard has taken. */
const TAKEN = 229;

const field = element("typing", HTMLTextAreaElement);
let typing = false;

export function isTyping() {
  return typing;
}

/**
 * @param {number} x
 * @param {number} y
 */
export function startTyping(x, y) {
  typing = true;
  field.style.translate = `${x}px ${y}px`;
  if (document.activeElement === canvas) field.focus({ preventScroll: true });
}

export function stopTyping() {
  typing = false;
  if (document.activeElement === field) canvas.focus({ preventScroll: true });
}

/** @param {string} key */
function press(key, code = "") {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code }));
}

function sendText() {
  for (const letter of field.value) {
    if (letter === "\n") press("Enter", "Enter");
    else press(letter);
  }
  field.value = "";
}

/** @param {KeyboardEvent} event */
function sendKey(event) {
  if (event.isComposing || event.keyCode === TAKEN || event.key === "Dead") return;
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  if (!isForTheBrowser(event)) event.preventDefault();
}

field.addEventListener("keydown", sendKey);
field.addEventListener("keyup", sendKey);
field.addEventListener("beforeinput", (event) => {
  if (event.inputType === "deleteContentBackward" && field.value === "") press("Backspace", "Backspace");
});
field.addEventListener("input", (event) => {
  if (event instanceof InputEvent && !event.isComposing) sendText();
});
field.addEventListener("compositionstart", () => field.classList.add("composing"));
field.addEventListener("compositionend", () => {
  field.classList.remove("composing");
  sendText();
});
// egui takes pasted text from the document, so the field must not type it too.
field.addEventListener("paste", (event) => event.preventDefault());

// The game should not hear that it lost the focus to its own field.
addEventListener(
  "blur",
  (event) => {
    if (event.target === canvas && event.relatedTarget === field) event.stopPropagation();
  },
  { capture: true },
);

// A syllable that is being composed belongs where the caret is now. Leaving the field commits it.
addEventListener(
  "pointerdown",
  () => {
    if (field.classList.contains("composing")) canvas.focus({ preventScroll: true });
  },
  { capture: true },
);

// A tap on the game would take the focus from the field, and a phone's keyboard would close and open again.
canvas.addEventListener("mousedown", (event) => {
  if (typing && document.activeElement === field) event.preventDefault();
});

// A phone opens its keyboard only during a tap.
canvas.addEventListener("click", () => {
  if (typing) field.focus({ preventScroll: true });
});
