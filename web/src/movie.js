// Makes MP4 and WebM with the browser's own encoders. `src/page/movie.rs` says what each export is for.

import { addressOf, withSign } from "./downloads.js";
import { download } from "./files.js";
import { wake } from "./game.js";

/** @typedef {import("./muxer.js").Codecs} Codecs */

const AAC = /** @type {const} */ (["aac", "mp4a.40.2"]);
const OPUS = /** @type {const} */ (["opus", "opus"]);
/** @type {Record<string, { video: Codecs["video"][], audio: Codecs["audio"][] }>} The best come first. */
const CODECS = {
  mp4: {
    video: [
      ["avc", "avc1.640033"],
      ["avc", "avc1.42e033"],
    ],
    audio: [AAC, OPUS],
  },
  webm: {
    video: [
      ["vp9", "vp09.00.51.08"],
      ["vp8", "vp8"],
    ],
    audio: [OPUS],
  },
};

/** @type {Map<string, Codecs | undefined>} What the browser can encode, by ending and size. */
const found = new Map();
/** @type {import("./muxer.js").Movie | undefined} */
let movie;
/** Each step of the work waits for the one before. */
let work = Promise.resolve();
/** @type {string | undefined} */
let failure;

/**
 * @template {readonly [string, string]} Codec
 * @param {Codec[]} codecs
 * @param {(codec: string) => Promise<{ supported?: boolean }>} check
 */
async function firstSupported(codecs, check) {
  for (const codec of codecs) {
    if ((await check(codec[1])).supported) return codec;
  }
}

/**
 * @param {string} ending
 * @param {number} width
 * @param {number} height
 */
async function findCodecs(ending, width, height) {
  // WebKitGTK crashes if it is asked about an encoder before it has been asked about any media.
  document.createElement("video").canPlayType("video/mp4");
  const { video: videos = [], audio: audios = [] } = CODECS[ending] ?? {};
  const video = await firstSupported(videos, (codec) =>
    VideoEncoder.isConfigSupported({ codec, width, height }),
  );
  const audio = await firstSupported(audios, (codec) =>
    AudioEncoder.isConfigSupported({ codec, sampleRate: 48_000, numberOfChannels: 2, bitrate: 128_000 }),
  );
  return video && audio && { video, audio };
}

/**
 * @param {string} ending
 * @param {number} width
 * @param {number} height
 */
export function canMakeMovie(ending, width, height) {
  const key = `${ending} ${width} ${height}`;
  if (!found.has(key)) {
    found.set(key, undefined);
    findCodecs(ending, width, height)
      .then((codecs) => found.set(key, codecs))
      .then(() => wake())
      // A browser without WebCodecs can make none.
      .catch(() => {});
  }
  return found.get(key) !== undefined;
}

/** @param {() => Promise<unknown> | undefined} step */
function queue(step) {
  work = work
    .then(async () => void (failure ?? (await step())))
    .catch((error) => void (failure = error instanceof Error ? error.message : String(error)));
}

/**
 * @param {string} ending
 * @param {number} width
 * @param {number} height
 * @param {number} frameRate
 * @param {number} sampleRate
 * @param {string} title
 */
export function startMovie(ending, width, height, frameRate, sampleRate, title) {
  queue(async () => {
    const codecs = await findCodecs(ending, width, height);
    if (!codecs) throw new Error(`no encoder for ${ending}`);
    /** @type {typeof import("./muxer.js")} */
    const { Movie } = await withSign(import(addressOf("muxer.js")));
    movie = new Movie({ ending, codecs, width, height, frameRate, sampleRate, title });
    await movie.start();
  });
}

/** @param {Uint8Array | undefined} pixels */
export function addPicture(pixels) {
  queue(() => movie?.addPicture(pixels));
}

/** @param {Uint8Array} samples */
export function addSound(samples) {
  queue(() => movie?.addSound(samples));
}

/** @param {string} name */
export function finishMovie(name) {
  queue(async () => {
    const finishing = movie;
    movie = undefined;
    if (finishing) download(name, await finishing.finish());
  });
}

export function closeMovie() {
  work = work.then(async () => {
    await movie?.cancel().catch(() => {});
    movie = undefined;
  });
}

export async function waitForMovie() {
  await work;
  const told = failure;
  failure = undefined;
  return told;
}
