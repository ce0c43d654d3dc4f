// The user's files: the course folder, word lists and a table. They live in the browser's localStorage, a key for
// each, so that two tabs overwrite each other only in a file that both change.

const PREFIX = "zaidimas:";

/** Files that the browser has refused to store. They last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @returns {Record<string, string>} by absolute path */
export function readAll() {
  /** @type {Record<string, string>} */
  const files = {};
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) files[key.slice(PREFIX.length)] = text;
    }
  } catch {
    // A browser that forbids storage has none to read.
  }
  return { ...files, ...Object.fromEntries(unsaved) };
}

/**
 * @param {Record<string, string>} files by absolute path
 * @returns {boolean} whether they will survive a reload
 */
export function write(files) {
  for (const [path, text] of Object.entries(files)) {
    try {
      localStorage.setItem(PREFIX + path, text);
      unsaved.delete(path);
    } catch {
      unsaved.set(path, text);
    }
  }
  return Object.keys(files).every((path) => !unsaved.has(path));
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
