// Checks the browser, downloads the game and starts it.

import { addProgress, showProblem } from "./cover.js";
import { canvas } from "./elements.js";

/** @type {typeof import("xz-decompress")} */
const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The page unpacks the game itself, since a plain file host does not. gzip would leave it a third larger. */
async function downloadGame() {
  const response = await fetch(new URL("game.wasm.xz", import.meta.url));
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
  const [game, download] = await Promise.all([import("./game.js"), downloadGame()]);
  await game.default({ module_or_path: download });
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
  if (!hasWebGl2()) return showProblem("no-webgl");
  if (!("Suspending" in WebAssembly)) return showProblem("old-browser");
  const game = await loadGame().catch((error) => console.error(error));
  if (!game) return showProblem("no-download");
  watchForStops();
  game.startGame();
  await keepForOffline();
}

await start();
