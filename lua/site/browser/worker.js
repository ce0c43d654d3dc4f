// The worker: a Lua interpreter with the core, over a file system in memory.
// Its first message is the program, and each later one a task.
import createInterpreter from "interpreter";

/** @import { Program, Report, Task } from "./protocol.js" */
/** @import { Interpreter } from "interpreter" */

/** @param {Report} report */
const send = (report) => self.postMessage(report);

/**
 * @param {Interpreter} interpreter
 * @param {Record<string, string | Uint8Array>} files
 */
function writeFiles({ FS }, files) {
  for (const [path, contents] of Object.entries(files)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, contents);
  }
}

/** @param {Program} program */
async function start({ module, library }) {
  const interpreter = await createInterpreter({
    instantiateWasm(imports, receive) {
      receive(new WebAssembly.Instance(module, imports));
      return {};
    },
    onProgress: (json) => send({ progress: JSON.parse(json) }),
  });
  writeFiles(interpreter, JSON.parse(library));
  return interpreter;
}

/**
 * @param {Interpreter} interpreter
 * @param {Task} task
 */
function perform(interpreter, { request, files }) {
  writeFiles(interpreter, files);
  const text = interpreter.allocateUTF8(JSON.stringify(request));
  const response = interpreter.UTF8ToString(interpreter._host_respond(text));
  interpreter._free(text);
  send({ response: JSON.parse(response) });
}

self.onmessage = ({ data: program }) => {
  const started = start(program);
  self.onmessage = ({ data: task }) =>
    started.then((interpreter) => perform(interpreter, task)).catch((error) => send({ failure: String(error) }));
};
