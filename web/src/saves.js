// Keeps the game's saves in IndexedDB. A frame cannot wait for that, so the game works on a copy in
// memory, and each change is written straight afterwards.

import { openDB } from "idb";
import { mergeSaves, wake } from "./game.js";
import { earlierSaves, forgetEarlierSaves } from "./earlier-saves.js";

const DATABASE = "tilefarm";
const STORE = "saves";

/** @type {Map<string, string>} Each file's text, by its path. */
const saves = new Map();
/** @type {Map<string, string | undefined>} What the database held when it was last read or written. */
const stored = new Map();
/** @type {Set<string>} The files whose latest change is not on its way to the database. */
const unwritten = new Set();
/** Each tab names the files that it has written, so that the others merge with the latest. */
const otherTabs = new BroadcastChannel("tilefarm saves");

/** @type {import("idb").IDBPDatabase | undefined} */
let database;
/** Saves that could not be read must not be written over. */
let wereRead = false;
let isWriting = false;
/** @type {string | undefined} The name of the error that the last write ended in. */
let writeError;
let isPersistent = false;
let hasAskedToPersist = false;
/** @type {Map<string, string>} Saves from an earlier release's tab, which the game must add to its own. */
const strays = new Map();

async function connect() {
  database = await openDB(DATABASE, 1, {
    upgrade: (created) => created.createObjectStore(STORE),
    // A browser closes the database when the site's data is cleared, and may when it is short of memory.
    terminated: () => (database = undefined),
  });
  return database;
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function remember(key, text) {
  if (text === undefined) saves.delete(key);
  else saves.set(key, text);
}

/** @param {string[]} [keys] All of them, if none are given. */
async function readFromDatabase(keys) {
  const before = new Map(saves);
  const { store } = (database ?? (await connect())).transaction(STORE);
  for (const key of keys ?? (await store.getAllKeys()).map(String)) {
    const text = await store.get(key);
    const hasNewer = unwritten.has(key) || saves.get(key) !== before.get(key);
    if (!hasNewer) remember(key, text);
    else if (writeError && text) mergeWithUnwritten(key, text);
    stored.set(key, text);
  }
}

/**
 * Without this, the retry of a failed write would replace what another tab has saved meanwhile.
 * @param {string} key
 * @param {string} theirs
 */
function mergeWithUnwritten(key, theirs) {
  const base = stored.get(key);
  const ours = saves.get(key);
  if (theirs === base) return;
  const merged = ours && mergeSaves(base, ours, theirs);
  saves.set(key, merged ?? theirs);
}

/** @param {string[]} keys */
async function writeToDatabase(keys) {
  const transaction = (database ?? (await connect())).transaction(STORE, "readwrite");
  const { store } = transaction;
  const texts = new Map(keys.map((key) => [key, saves.get(key)]));
  const requests = [...texts].map(([key, text]) =>
    text === undefined ? store.delete(key) : store.put(text, key),
  );
  // Once it is committed, the write goes through even if the tab closes.
  transaction.commit();
  await Promise.all([transaction.done, ...requests]);
  for (const [key, text] of texts) stored.set(key, text);
  otherTabs.postMessage(keys);
}

/** A file that fails is tried again with the next change. */
async function writeChanges() {
  const keys = [...unwritten];
  if (keys.length === 0) return;
  unwritten.clear();
  const errorBefore = writeError;
  try {
    await writeToDatabase(keys);
    writeError = undefined;
  } catch (error) {
    for (const key of keys) unwritten.add(key);
    writeError = error instanceof Error ? error.name : "UnknownError";
  }
  if (writeError !== errorBefore) wake();
}

/** One write runs at a time, so that fast play does not pile them up. */
async function keepWriting() {
  if (isWriting) return;
  isWriting = true;
  // The rest of the frame's changes go into the same write.
  await Promise.resolve();
  do await writeChanges();
  while (unwritten.size > 0 && !writeError);
  isWriting = false;
}

/** Some browsers ask the visitor, so this waits until they have done something, and never asks in a frame. */
async function askToPersist() {
  const mayAsk = window.top === window && navigator.userActivation.hasBeenActive;
  if (hasAskedToPersist || !mayAsk) return;
  hasAskedToPersist = true;
  isPersistent = await navigator.storage?.persist().catch(() => false);
}

/** Local storage keeps each file until the database has it. */
async function moveEarlierSaves() {
  const moved = [];
  for (const [key, text] of earlierSaves()) {
    if (!saves.has(key)) {
      saves.set(key, text);
      unwritten.add(key);
    }
    if (saves.get(key) === text) moved.push(key);
    else strays.set(key, text);
  }
  if (!wereRead) return;
  await writeChanges();
  if (!writeError) forgetEarlierSaves(moved);
}

/** Call this before the game starts. If the browser refuses storage, the first save says so. */
export async function openSaves() {
  try {
    await readFromDatabase();
    wereRead = true;
  } catch (error) {
    console.info("Tilefarm cannot save:", error);
  }
  await moveEarlierSaves();
  isPersistent = await navigator.storage?.persisted().catch(() => false);
}

/** @param {string} key */
export function readSave(key) {
  return saves.get(key);
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
export function writeSave(key, text) {
  if (!wereRead) return false;
  remember(key, text);
  unwritten.add(key);
  void keepWriting();
  void askToPersist();
  return true;
}

export function lastWriteError() {
  return writeError;
}

export function savesMayBeErased() {
  return !isPersistent;
}

/** @param {string} emptyBundle The text of a `.tilefarm` file, which is returned with the strays in it. */
export function takeStraySaves(emptyBundle) {
  if (strays.size === 0) return undefined;
  const nameOf = (/** @type {string} */ key) => /^tilefarm\/([\w-]+)\.json$/.exec(key)?.[1];
  const named = [...strays].map(([key, text]) => [nameOf(key), text]);
  const bundle = JSON.parse(emptyBundle);
  Object.assign(bundle.files, Object.fromEntries(named.filter(([name]) => name)));
  forgetEarlierSaves([...strays.keys()]);
  strays.clear();
  return JSON.stringify(bundle);
}

otherTabs.addEventListener("message", (event) => void readFromDatabase(event.data));
// A page that the browser has put aside hears no other tab.
addEventListener("pageshow", ({ persisted }) => persisted && void readFromDatabase());
// A phone may end a hidden page with no further warning, so nothing waits for its turn.
document.addEventListener("visibilitychange", () => wereRead && void writeChanges());
