// Encodes pictures and sound, and joins them in one file. The site has this as a file of its own, which
// is fetched for the first video.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";

/**
 * Each codec has the library's name for it, and then the browser's.
 * @typedef {object} Codecs
 * @property {readonly [import("mediabunny").VideoCodec, string]} video
 * @property {readonly [import("mediabunny").AudioCodec, string]} audio
 */

/**
 * @typedef {object} Settings
 * @property {string} ending
 * @property {Codecs} codecs
 * @property {number} width
 * @property {number} height
 * @property {number} frameRate
 * @property {number} sampleRate
 * @property {string} title
 */

const SOUND_BITS_A_SECOND = 128_000;

export class Movie {
  #settings;
  #output;
  #pictures;
  #sound;
  #frames = 0;
  #samples = 0;
  /** @type {Uint8Array} */
  #latest = new Uint8Array();

  /** @param {Settings} settings */
  constructor(settings) {
    const { video, audio } = settings.codecs;
    const format = settings.ending === "mp4" ? new Mp4OutputFormat() : new WebMOutputFormat();
    this.#settings = settings;
    this.#output = new Output({ format, target: new BufferTarget() });
    this.#pictures = new VideoSampleSource({
      codec: video[0],
      fullCodecString: video[1],
      bitrate: QUALITY_HIGH,
    });
    this.#sound = new AudioSampleSource({ codec: audio[0], bitrate: SOUND_BITS_A_SECOND });
    this.#output.addVideoTrack(this.#pictures, { frameRate: settings.frameRate });
    this.#output.addAudioTrack(this.#sound);
    this.#output.setMetadataTags({ title: settings.title });
  }

  start() {
    return this.#output.start();
  }

  /** @param {Uint8Array | undefined} pixels Without any, the last picture is repeated. */
  async addPicture(pixels) {
    const { width, height, frameRate } = this.#settings;
    this.#latest = pixels ?? this.#latest;
    const picture = new VideoSample(this.#latest, {
      format: "RGBX",
      codedWidth: width,
      codedHeight: height,
      timestamp: this.#frames++ / frameRate,
      duration: 1 / frameRate,
    });
    await this.#pictures.add(picture).finally(() => picture.close());
  }

  /** @param {Uint8Array} data 16-bit stereo samples. */
  async addSound(data) {
    const { sampleRate } = this.#settings;
    const timestamp = this.#samples / sampleRate;
    const sound = new AudioSample({ data, format: "s16", numberOfChannels: 2, sampleRate, timestamp });
    this.#samples += sound.numberOfFrames;
    await this.#sound.add(sound).finally(() => sound.close());
  }

  async finish() {
    await this.#output.finalize();
    return new Uint8Array(this.#output.target.buffer ?? new ArrayBuffer(0));
  }

  cancel() {
    return this.#output.cancel();
  }
}
