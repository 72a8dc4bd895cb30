// Runs rehearsal.py in Pyodide, from the folder that holds Pyodide's `package` and the `library` of modules.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs").href);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/library", "library");
const needed = await pyodide.runPythonAsync(`
import lzma, sys
at_the_start = [*sys.modules]
from pathlib import Path
sys.path.append("/library")
from sjorovaron.static_site.rehearsal import rehearse
await rehearse(Path("/library"), at_the_start)
`);
writeFileSync("needed.json", needed);
process.exit();
