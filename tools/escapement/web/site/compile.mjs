// node compile.mjs PYODIDE FOLDER: compiles the Python files in FOLDER, which only Pyodide's own
// version of Python can do. Each becomes a .pyc file beside its source.
/// <reference types="node" />
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide();
python.mountNodeFS("/code", folder);
const compiled = python.runPython(`
import compileall, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
compileall.compile_dir("/code", ddir="", quiet=1, legacy=True, invalidation_mode=mode)
`);
process.exit(compiled ? 0 : 1);
