// Puts the site together. `scripts/web` gives it the folder of the built game, and the folder to fill.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const WEB = dirname(fileURLToPath(import.meta.url));
const [bindings = "", site = ""] = process.argv.slice(2);

/** @type {Record<string, string>} The address of each file that has been added, by its name. */
const addresses = {};

/** @param {string} path From this folder. */
function read(path) {
  return readFileSync(join(WEB, path));
}

/** @param {string | Buffer} content */
function sha256(content) {
  return createHash("sha256").update(content).digest();
}

/**
 * A file goes in a folder named after its contents. So a cache never mixes two builds, and an update
 * fetches only what has changed.
 * @param {string} name
 * @param {string | Buffer} content
 */
function addFile(name, content) {
  const folder = sha256(content).toString("hex", 0, 6);
  mkdirSync(join(site, folder));
  writeFileSync(join(site, folder, name), content);
  addresses[name] = `${folder}/${name}`;
}

/** A worker has no page and never calls on one, but the game needs a function under each of these names. */
async function hostWithoutPage() {
  const { metafile } = await build({
    entryPoints: [join(WEB, "src/host.js")],
    metafile: true,
    write: false,
    format: "esm",
  });
  const names = Object.values(metafile.outputs).flatMap((output) => output.exports);
  return { contents: names.map((name) => `export function ${name}() {}`).join("\n") };
}

/**
 * The game's generated code and ours import each other as neighbours.
 * @param {boolean} hasPage
 * @returns {import("esbuild").Plugin}
 */
function joinBindings(hasPage) {
  const host = hasPage ? { path: join(WEB, "src/host.js") } : { path: "host.js", namespace: "empty" };
  return {
    name: "bindings",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\/game\.js$/ }, () => ({ path: resolve(bindings, "game.js") }));
      onResolve({ filter: /^\.\/worker-host\.js$/ }, () => ({ path: join(WEB, "src/worker-host.js") }));
      onResolve({ filter: /^\.\/host\.js$/ }, () => host);
      onLoad({ filter: /./, namespace: "empty" }, hostWithoutPage);
    },
  };
}

/** @param {string} name A file in `src`, which is returned with all that it imports. */
async function bundle(name) {
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "src", name)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    // The generated code repeats a key, which is harmless.
    logOverride: { "duplicate-object-key": "silent" },
    define: { SITE_FILES: JSON.stringify(addresses) },
    plugins: [joinBindings(name !== "worker.js")],
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Copies a file to the top of the site, and fills in each `@blank@`: an address, or one of `blanks`.
 * @param {string} name
 * @param {Record<string, string>} blanks
 */
function addFilledIn(name, blanks = {}) {
  const values = { ...addresses, ...blanks };
  const text = String(read(name)).replace(/(?:<!-- )?@([\w.-]+)@(?: -->)?/g, (_, blank) => {
    const value = values[blank];
    if (value === undefined) throw new Error(`${name} has the unknown blank ${blank}`);
    return value;
  });
  writeFileSync(join(site, name), text);
  return text;
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

const xzOptions = ["--check=crc32", "--lzma2=preset=9e,lc=4,pb=0,dict=32MiB", "--stdout"];
const game = execFileSync("xz", [...xzOptions, join(bindings, "game_bg.wasm")], { maxBuffer: Infinity });
addFile("game.wasm.xz", game);
// These are not in xz, which is slow to unpack at each visit, nor in gzip, which some hosts unpack on the way.
addFile("font.otf.zlib", deflateSync(read("../assets/fonts/Pretendard-Medium.otf")));
addFile("network.bin.zlib", deflateSync(read("../assets/player/network.bin")));
addFile("tilefarm.svg", read("../packaging/tilefarm.svg"));
for (const icon of ["icon-192.png", "icon-512.png"]) addFile(icon, read(`icons/${icon}`));
for (const name of ["worker.js", "muxer.js", "program.js"]) addFile(name, await bundle(name));

const script = await bundle("main.js");
const style = await bundle("page.css");
const page = addFilledIn("index.html", {
  SCRIPT: `<script type="module">${script}</script>`,
  SCRIPT_HASH: `sha256-${sha256(script).toString("base64")}`,
  STYLE: `<style>${style}</style>`,
  STYLE_HASH: `sha256-${sha256(style).toString("base64")}`,
  GAME_BYTES: String(game.length),
});
addFilledIn("manifest.json");
addFilledIn("service-worker.js", {
  BUILD: sha256(page).toString("hex", 0, 6),
  FILES: Object.values(addresses).join(" "),
});
