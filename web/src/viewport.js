// Keeps the game within the part of the screen that can be seen. Safari lays its keyboard over the page,
// and does not make the page smaller for it.

import { element } from "./elements.js";

const frame = element("frame", HTMLElement);

function fit() {
  // A page that the visitor has zoomed into keeps its size.
  const seen = visualViewport?.scale === 1 ? visualViewport : undefined;
  frame.style.height = seen ? `${seen.height}px` : "";
  frame.style.translate = seen ? `0 ${seen.offsetTop}px` : "";
}

for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
