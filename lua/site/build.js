// Assembles .build/dist/site/ from the compiled interpreter, the Lua and browser/. site.mk runs it from the top folder.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const BUILD = ".build/site";
const SITE = ".build/dist/site";
const BROWSER = "lua/site/browser";
const ROCKS = "/usr/share/lua/5.4";
const ROCK_FILES = ["dkjson.lua", "pl/compat.lua", "pl/dir.lua", "pl/path.lua", "pl/utils.lua"];

/** The command and the judge need a terminal and processes, and nothing here reads a certificate. */
const LEFT_OUT = /^(bin|types|zaidimas\/(cli|judge))\/|^site\/.*(?<!\.lua)$|\.cert$/;

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(path.resolve(BUILD, "tools.js"))("esbuild");

/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

/**
 * The files in a folder and below it, by their paths from there.
 * @param {string} folder
 */
function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
}

/** The files of the worker's /lua, as JSON. */
function packLibrary() {
  const ours = filesIn("lua").filter((name) => !LEFT_OUT.test(name));
  const entries = [
    ...ours.map((name) => [`/lua/${name}`, read(`lua/${name}`)]),
    ...ROCK_FILES.map((name) => [`/lua/${name}`, read(`${ROCKS}/${name}`)]),
  ];
  return JSON.stringify(Object.fromEntries(entries));
}

/**
 * Bundles one script into the site.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {string[]} the files that went into it
 */
function bundle(entry, options) {
  const { metafile } = esbuild.buildSync({
    entryPoints: [`${BROWSER}/${entry}`],
    outdir: SITE,
    nodePaths: [`${BUILD}/node_modules`],
    preserveSymlinks: true,
    target: "es2022",
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/**
 * The licences of all that the site holds, which ask to go with every copy.
 * @param {string[]} bundled
 */
function listLicences(bundled) {
  const packages = new Set(bundled.flatMap((file) => file.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const licences = [
    ["zaidimas", read("LICENSE")],
    ["Lua", read(`${BUILD}/lua5.4/src/lua.h`).replace(/^.*(?=\/\*{70})/s, "")],
    ["LuaFileSystem", read(`${BUILD}/lua-filesystem/LICENSE`)],
    ...["lua-dkjson", "lua-penlight", "emscripten"].map((name) => [name, read(`/usr/share/doc/${name}/copyright`)]),
    ...[...packages].map((name) => [name, read(`${BUILD}/node_modules/${name}/LICENSE`)]),
  ];
  return licences.map(([name, text]) => `==== ${name}\n\n${text}`).join("\n");
}

fs.rmSync(SITE, { recursive: true, force: true });
const bundled = bundle("main.js", { format: "esm", splitting: true });
bundle("worker.js", { alias: { interpreter: `./${BUILD}/interpreter.js` } });
bundle("style.css", {});
for (const file of [`${BROWSER}/index.html`, `${BROWSER}/icon.svg`, `${BUILD}/interpreter.wasm`]) {
  fs.copyFileSync(file, path.join(SITE, path.basename(file)));
}
fs.writeFileSync(`${SITE}/library.json`, packLibrary());
fs.writeFileSync(`${SITE}/licences.txt`, listLicences(bundled));

const names = filesIn(SITE);
const hash = names.reduce((sum, name) => sum.update(fs.readFileSync(`${SITE}/${name}`)), createHash("sha256"));
const files = names.map((name) => (name === "index.html" ? "./" : name));
bundle("offline.js", { define: { BUILD: JSON.stringify({ files, hash: hash.digest("hex") }) } });
console.log(`Wrote ${SITE}/`);
