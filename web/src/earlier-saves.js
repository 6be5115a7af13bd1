// The saves that earlier releases kept in local storage, which holds only about 5 MB.

const PREFIX = "tilefarm/";

/** @returns {[string, string][]} Each file's path and text. */
export function earlierSaves() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    // A browser that refuses local storage has nothing in it.
    return [];
  }
}

/** @param {string[]} keys */
export function forgetEarlierSaves(keys) {
  for (const key of keys) localStorage.removeItem(key);
}
