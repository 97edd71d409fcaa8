// Starts Pyodide with the engine, from nothing or from a snapshot of its memory.
import { Downloads, fetchArchive } from "./downloads.js";
import { assumeIpad } from "./ipad.js";
import { ROOT } from "./root.js";

const ENGINE = "/lib/engine.zip";
const EDITOR = "/lib/editor.zip";
/** The share of the download at which the rest of the interpreter is about one round trip away. */
const NEARLY = 0.94;

/**
 * @typedef {object} Python
 * @property {(rules: string) => void} load
 * @property {(request: string) => string} begin Gives the part of the reply that can be shown at once, if any.
 * @property {() => string} finish Gives the reply.
 * @property {(request: string, turn: number) => undefined} rehearse Warms Python up, and changes nothing.
 * @property {(archive: Uint8Array) => (request: string) => string} addEditor Gives the editor's own `handle`.
 * @property {() => Uint8Array<ArrayBuffer>} memory Takes a snapshot. Only for a Python that was not restored.
 */

/**
 * @param {import("./release.js").Release["python"]} bundle
 * @param {Promise<Uint8Array | undefined>} snapshot
 * @param {(share: number) => void} report Told how much of it has arrived.
 * @returns {Promise<Python>}
 */
export async function startPython(bundle, snapshot, report) {
  assumeIpad();
  const downloads = new Downloads(bundle.bytes, report);
  const wasm = WebAssembly.compileStreaming(downloads.fetch(`${bundle.pyodide}pyodide.asm.wasm`));
  const library = fetchArchive(downloads.fetch(bundle.library));
  // Last, so that it arrives while the interpreter starts, and does not hold that up on a slow link.
  const engine = Promise.race([downloads.reached(NEARLY), wasm]).then(() =>
    fetchArchive(downloads.fetch(bundle.engine)),
  );
  const interpreter = Promise.race([loadInterpreter(bundle, library, snapshot), supply(wasm)]);
  const [pyodide, engineArchive, memory] = await Promise.all([interpreter, engine, snapshot]);
  performance.mark(memory ? "python restored" : "python started");
  pyodide.FS.writeFile(ENGINE, engineArchive);
  if (!memory) pyodide.pyimport("sys").path.insert(0, ENGINE);
  const bridge = pyodide.pyimport("rulecalc.bridge");
  return {
    load: bridge.load,
    begin: bridge.begin,
    finish: bridge.finish,
    rehearse: bridge.rehearse,
    addEditor(archive) {
      pyodide.FS.writeFile(EDITOR, archive);
      pyodide.pyimport("sys").path.append(EDITOR);
      return pyodide.pyimport("rulewright.house_editor.archive").start(EDITOR);
    },
    memory() {
      // So that the next visit finds it imported, whichever calculator it opens.
      pyodide.pyimport("icepool");
      return /** @type {any} */ (pyodide).makeMemorySnapshot();
    },
  };
}

/**
 * @param {import("./release.js").Release["python"]} bundle
 * @param {Promise<Uint8Array<ArrayBuffer>>} library
 * @param {Promise<Uint8Array | undefined>} snapshot
 */
async function loadInterpreter(bundle, library, snapshot) {
  const folder = new URL(bundle.pyodide, ROOT).href;
  const glue = import(`${folder}pyodide.asm.js`);
  /** @type {Promise<typeof import("pyodide")>} */
  const loader = import(`${folder}pyodide.js`);
  const interpreter = Promise.all([loader, library, snapshot]).then(([{ loadPyodide }, archive, memory]) =>
    loadPyodide({
      indexURL: "data:,", // It is given every file, and must not download its WebAssembly a second time.
      stdLibURL: URL.createObjectURL(new Blob([archive])),
      lockFileContents: JSON.stringify({ info: { abi_version: bundle.abi }, packages: {} }),
      createPyodideModule: async (settings) => (await glue).default(settings),
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    }),
  );
  return (await Promise.all([interpreter, glue]))[0];
}

/**
 * Hands Pyodide its WebAssembly, which it would ask for only after everything else. Rejects if that cannot be
 * fetched, compiled or started, where Pyodide itself only logs the error and hangs.
 * @param {Promise<WebAssembly.Module>} wasm
 * @returns {Promise<never>}
 */
function supply(wasm) {
  return new Promise((_, reject) => {
    wasm.catch(reject);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = wasm.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      started.catch(reject);
      return started;
    };
  });
}
