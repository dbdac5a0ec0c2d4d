// Compiles every Python file in a folder with Pyodide itself, so that the bytecode's version is
// the one that the page runs: `node compile.js FOLDER`.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/build", process.argv[2]);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in list(Path("/build").rglob("*.py")):
    name = "/".join(source.parts[3:])
    mode = PycInvalidationMode.UNCHECKED_HASH
    compile(source, source.with_suffix(".pyc"), name, doraise=True, invalidation_mode=mode)
    source.unlink()
`);
