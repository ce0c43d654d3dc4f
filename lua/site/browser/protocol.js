// What the page and the site's Lua say to each other. ../init.lua is the other side.

/**
 * @typedef {object} Request
 * @property {string} address such as "en/board?game=hex&moves=b2"
 * @property {Record<string, string>} [fields] of a form, on top of the address's
 * @property {string} [preferred] the browser's language, for an address that names none
 */

/**
 * @typedef {object} Response
 * @property {string} address the state after the request, which gives this page again
 * @property {string} language
 * @property {string} title
 * @property {string} header HTML
 * @property {string} body HTML
 * @property {Texts} texts
 * @property {string} [refusal] HTML: why the request changed nothing
 * @property {string} [next] an address to ask for at once, such as that of the machine's move
 * @property {Record<string, string>} [keep] the user's files that have changed, by path
 * @property {Download} [download]
 * @property {boolean} [is_spent] a pupil's code has run, so the interpreter is not to be trusted again
 */

/** @typedef {Record<"working" | "stop" | "stopped" | "failed" | "unsaved" | "bad_file", string>} Texts */

/** @typedef {{ name: string, text?: string, files?: Record<string, string> }} Download one file, or a zip of many */

/** @typedef {{ text?: string, fraction?: number }} Progress */

/**
 * @typedef {object} Task a request, with the files that it may read
 * @property {Request} request
 * @property {Record<string, string | Uint8Array>} files by absolute path
 */

/** @typedef {{ module: WebAssembly.Module, library: string }} Program the interpreter, and the Lua files as JSON */

/** @typedef {{ progress: Progress } | { response: Response } | { failure: string }} Report from the worker */

export {};
