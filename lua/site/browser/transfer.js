// Files on their way between the user's disk and the worker.
import { strToU8, unzipSync, zipSync } from "fflate";

/** @import { Download, Task } from "./protocol.js" */

const MOST_BYTES = 16 << 20;

let uploads = 0;

/**
 * The files in a zip, but for those whose names lead out of its folder.
 * @param {Uint8Array} bytes
 */
function unpack(bytes) {
  let room = MOST_BYTES;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      room -= originalSize;
      if (room < 0) throw new Error(`> ${MOST_BYTES >> 20} MB`);
      return !name.endsWith("/") && !name.split("/").includes("..");
    },
  });
}

/**
 * The fields of a form. A chosen file becomes a path in the worker, and a zip that of a folder.
 * @param {FormData} form
 */
export async function readForm(form) {
  /** @type {Record<string, string>} */
  const fields = {};
  /** @type {Task["files"]} */
  const files = {};
  for (const [name, value] of form) {
    if (typeof value === "string") {
      fields[name] = value;
    } else if (value.name) {
      if (value.size > MOST_BYTES) throw new Error(`${value.name} > ${MOST_BYTES >> 20} MB`);
      const path = `/tmp/${++uploads}/${value.name}`;
      const bytes = new Uint8Array(await value.arrayBuffer());
      fields[name] = path;
      if (!/\.zip$/i.test(path)) files[path] = bytes;
      else for (const [inner, contents] of Object.entries(unpack(bytes))) files[`${path}/${inner}`] = contents;
    }
  }
  return { fields, files };
}

/** @param {Download} download */
export function save({ name, text, files = {} }) {
  const packed = Object.entries(files).map(([path, contents]) => [path, strToU8(contents)]);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text ?? zipSync(Object.fromEntries(packed)).slice()]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
