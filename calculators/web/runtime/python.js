// Starts Pyodide with the engine, from nothing or from a snapshot of its memory.
import { fetchFile } from "./release.js";
import { ROOT } from "./root.js";

const ENGINE = "/lib/engine.zip";

/**
 * @typedef {object} Python
 * @property {(rules: string) => void} load
 * @property {(request: string) => string} handle
 * @property {() => Uint8Array<ArrayBuffer>} memory Takes a snapshot. Only for a Python that was not restored.
 */

/**
 * @param {import("./release.js").Release["python"]} bundle
 * @param {Promise<Uint8Array | undefined>} snapshot
 * @returns {Promise<Python>}
 */
export async function startPython(bundle, snapshot) {
  const pyodide = await Promise.race([loadInterpreter(bundle, snapshot), compilationFailure()]);
  const restored = (await snapshot) !== undefined;
  performance.mark(restored ? "python restored" : "python started");
  // A snapshot holds the generator's state too, and would repeat the same numbers at every visit.
  if (restored) pyodide.pyimport("random").seed();
  const bridge = pyodide.pyimport("rulecalc.bridge");
  return {
    load: bridge.load,
    handle: bridge.handle,
    memory() {
      // So that the next visit finds it imported, whichever calculator it opens.
      pyodide.pyimport("icepool");
      return /** @type {any} */ (pyodide).makeMemorySnapshot();
    },
  };
}

/**
 * @param {import("./release.js").Release["python"]} bundle
 * @param {Promise<Uint8Array | undefined>} snapshot
 */
async function loadInterpreter(bundle, snapshot) {
  const indexURL = new URL(bundle.pyodide, ROOT).href;
  const engine = fetchFile(bundle.engine).then((response) => response.arrayBuffer());
  const glue = import(`${indexURL}pyodide.asm.js`);
  /** @type {Promise<typeof import("pyodide")>} */
  const loader = import(`${indexURL}pyodide.js`);
  // Pyodide downloads its largest files as soon as it is called, and only then waits for what it was promised.
  const interpreter = Promise.all([loader, snapshot]).then(([{ loadPyodide }, memory]) =>
    loadPyodide({
      indexURL,
      stdLibURL: new URL(bundle.library, ROOT).href,
      lockFileContents: JSON.stringify({ info: { abi_version: bundle.abi }, packages: {} }),
      env: { PYTHONPATH: ENGINE },
      createPyodideModule: async (settings) => (await glue).default(settings),
      fsInit: async (files) => files.writeFile(ENGINE, new Uint8Array(await engine)),
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    }),
  );
  return (await Promise.all([interpreter, engine, glue]))[0];
}

/**
 * Rejects if Pyodide's WebAssembly cannot be fetched or compiled. Pyodide itself only logs that, and hangs.
 * @returns {Promise<never>}
 */
function compilationFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}
