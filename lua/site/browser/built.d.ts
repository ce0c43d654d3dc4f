// What Emscripten makes of ../host.c, with the exports that ../site.mk asks for.
declare module "interpreter" {
  export interface Interpreter {
    FS: { mkdirTree(path: string): void; writeFile(path: string, contents: string | Uint8Array): void };
    allocateUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    _free(pointer: number): void;
    _host_respond(request: number): number;
  }

  export default function createInterpreter(settings: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
    onProgress(json: string): void;
  }): Promise<Interpreter>;
}

/** What ../build.js writes into the service worker: the names of the site's files, and a hash of their contents. */
declare const BUILD: { files: string[]; hash: string };
