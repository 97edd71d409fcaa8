// The baseline: Pyodide as published, and icepool from source, giving the odds of one roll.
import { loadPyodide } from "./pyodide.mjs";

const icepool = fetch("icepool.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await icepool, "zip");
postMessage(pyodide.runPython("import icepool; str((2 @ icepool.d12 >= 13).probability(True))"));
