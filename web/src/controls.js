// Lays an unseen element over each control of the canvas, for screen readers to read and press.
// `src/game/platform/window/controls.rs` is the other side.

import { canvas, element } from "./elements.js";
import { pressControl } from "./game.js";

/**
 * @typedef {object} Control
 * @property {string} id
 * @property {string | null} role
 * @property {string} name
 * @property {string | null} value
 * @property {boolean | null} pressed
 * @property {boolean} disabled
 * @property {boolean} live
 * @property {number[]} place
 */

const list = element("controls", HTMLDivElement);
const announcement = element("announcement", HTMLDivElement);
/** @type {Map<string, HTMLElement>} A control keeps its element, or a screen reader would lose its place. */
let elements = new Map();
let shown = "";

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Control} control */
function elementFor({ id, role, name, value, pressed, disabled, place }) {
  const made = elements.get(id) ?? document.createElement("div");
  const [left, top, width, height] = place.map((pixels) => `${pixels}px`);
  const isField = role === "textbox";
  const attributes = {
    role,
    "aria-label": role && name,
    "aria-pressed": pressed,
    "aria-disabled": disabled || null,
    "aria-valuenow": role === "meter" ? Math.round(100 * Number(value)) : null,
  };
  for (const [attribute, setting] of Object.entries(attributes)) {
    if (setting === null) made.removeAttribute(attribute);
    else made.setAttribute(attribute, String(setting));
  }
  setText(made, isField ? (value ?? "") : name);
  Object.assign(made.style, { left, top, width, height });
  made.onclick = () => {
    // The game lends out its field for typing only while the canvas has the focus.
    if (isField) canvas.focus();
    if (role) pressControl(id, isField);
  };
  return made;
}

/** @param {string} json */
export function showControls(json) {
  if (json === shown) return;
  shown = json;
  /** @type {Control[]} */
  const controls = JSON.parse(json);
  const wanted = new Map(controls.map((control) => [control.id, elementFor(control)]));
  for (const [id, old] of elements) if (!wanted.has(id)) old.remove();
  for (const [index, made] of [...wanted.values()].entries()) {
    if (list.children[index] !== made) list.insertBefore(made, list.children[index] ?? null);
  }
  elements = wanted;
  setText(announcement, controls.find((control) => control.live)?.name ?? "");
}
