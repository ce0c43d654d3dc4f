// The page's side of the worker. A busy worker reads no messages, so it is stopped by being replaced.
// That loses nothing: a game is in its address, and the user's files are in the store.

/** @import { Program, Progress, Report, Response, Task } from "./protocol.js" */

/** @param {string} name */
async function load(name) {
  const reply = await fetch(name);
  if (!reply.ok) throw new Error(`${name}: ${reply.status} ${reply.statusText}`);
  return reply;
}

// Not compileStreaming, which needs a server that knows the type of a .wasm file.
/** @type {Promise<Program>} */
const program = Promise.all([
  load("interpreter.wasm").then(async (reply) => WebAssembly.compile(await reply.arrayBuffer())),
  load("library.json").then((reply) => reply.text()),
]).then(([module, library]) => ({ module, library }));

function hire() {
  const hired = new Worker("worker.js");
  const ready = program.then((loaded) => hired.postMessage(loaded));
  const broken = new Promise((_, reject) => {
    hired.onerror = (event) => reject(new Error(event.message ?? "worker.js did not load"));
  });
  return { hired, ready, broken };
}

let worker = hire();

/** Ends the wait of the task in hand. @type {(() => void) | undefined} */
let abandon;

function replaceWorker() {
  worker.hired.terminate();
  worker = hire();
}

/** Gives up the task in hand, if there is one. */
export function stop() {
  if (!abandon) return;
  abandon();
  abandon = undefined;
  replaceWorker();
}

/**
 * Performs a task, in the place of any other.
 * @param {Task} task
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Response | undefined>} nothing if it was stopped
 */
export function perform(task, onProgress) {
  stop();
  const { hired, ready, broken } = worker;
  return new Promise((resolve, reject) => {
    abandon = () => {
      hired.onmessage = null;
      resolve(undefined);
    };
    hired.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("progress" in data) return onProgress(data.progress);
      abandon = undefined;
      if ("failure" in data || data.response.is_spent) replaceWorker();
      if ("failure" in data) reject(new Error(data.failure));
      else resolve(data.response);
    };
    ready.then(() => hired.postMessage(task), reject);
    broken.catch(reject);
  });
}
