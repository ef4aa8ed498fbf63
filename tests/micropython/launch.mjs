// Usage: node launch.mjs MICROPYTHON_MJS DRIVE SOURCE
// Runs Python source on MicroPython, with a copy of DRIVE as its file system.
// It then calls the source's step() until there is a result.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [interpreter, drive, source] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(interpreter));
// This build collects garbage only between runs, and the heap grows to hold what a run makes.
const python = await loadMicroPython({ heapsize: 2 << 20 });

function copyIn(folder) {
  python.FS.mkdirTree(folder);
  for (const entry of readdirSync(join(drive, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.isDirectory()) copyIn(path + "/");
    else python.FS.writeFile(path, readFileSync(join(drive, path)));
  }
}

copyIn("/");
try {
  python.runPython(source);
  while (!python.FS.analyzePath("/result.json").exists) python.runPython("step()");
  writeFileSync(join(drive, "result.json"), python.FS.readFile("/result.json"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
