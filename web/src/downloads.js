// Fetches the site's files that the game needs only later, and shows that it does.

import { element } from "./elements.js";

const sign = element("fetching", HTMLDivElement);
const progress = element("fetched", HTMLProgressElement);
let downloads = 0;

/** @param {string} name */
export function addressOf(name) {
  return new URL(SITE_FILES[name] ?? name, location.href).href;
}

/**
 * Shows the sign until `download` has ended.
 * @template T
 * @param {Promise<T>} download
 */
export async function withSign(download) {
  if (downloads++ === 0) progress.removeAttribute("value");
  sign.hidden = false;
  try {
    return await download;
  } finally {
    sign.hidden = --downloads === 0;
  }
}

/**
 * @param {string} name
 * @param {boolean} showsProgress
 */
export async function fetchAsset(name, showsProgress = false) {
  const response = await fetch(addressOf(`${name}.zlib`));
  if (!response.ok || !response.body) throw new Error(`${name} gave ${response.status}`);
  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      received += chunk.length;
      if (showsProgress && size > 0) progress.value = received / size;
      output.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked).arrayBuffer();
}
