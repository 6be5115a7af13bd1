// Checks the browser, downloads the game and starts it. This code stands in the page itself, so it is
// there to report any other file that fails to load.

import { XzReadableStream } from "xz-decompress";
import { addProgress, showProblem } from "./cover.js";
import { canvas } from "./elements.js";

/** @param {string} name */
function addressOf(name) {
  return new URL(SITE_FILES[name] ?? name, location.href).href;
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Of all that the game needs, these came last: to Safari 16.4, and to Firefox 120. */
function isNewEnough() {
  return "WebAssembly" in window && "DecompressionStream" in window && "userActivation" in navigator;
}

/** The page unpacks the game itself, since a plain file host does not. gzip would leave it a third larger. */
async function downloadGame() {
  const response = await fetch(addressOf("game.wasm.xz"));
  if (!response.ok || !response.body) throw new Error(`the game's file gave ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      addProgress(chunk.length);
      output.enqueue(chunk);
    },
  });
  const unpacked = new XzReadableStream(response.body.pipeThrough(counter));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function loadGame() {
  /** @type {Promise<typeof import("./program.js")>} */
  const program = import(addressOf("program.js"));
  const [game, download] = await Promise.all([program, downloadGame()]);
  await game.load(await WebAssembly.compileStreaming(download));
  return game;
}

/** A panic arrives as a trap. The game cannot go on after that, or without its picture. */
function watchForStops() {
  const check = (/** @type {unknown} */ error) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showProblem("stopped");
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
  canvas.addEventListener("webglcontextlost", () => showProblem("stopped"));
}

/** A browser refuses this on plain HTTP and in some private windows. The game then needs the network. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.info("Tilefarm will not work offline:", error);
  }
}

async function start() {
  document.documentElement.classList.toggle("embedded", window.top !== window);
  if (!hasWebGl2()) return showProblem("no-webgl");
  if (!isNewEnough()) return showProblem("old-browser");
  const game = await loadGame().catch((error) => console.error(error));
  if (!game) return showProblem("no-download");
  watchForStops();
  await game.start();
  await keepForOffline();
}

await start();
