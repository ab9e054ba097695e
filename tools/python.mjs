// Python environments for the tests that run exported scripts, and for the benchmark.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, attempt, cache, fail } from "./shell.mjs";

/**
 * The Python of a virtual environment that has these packages. It is made on first use.
 * Where it cannot be, `lacking` tells the reader what to install.
 * @param {string} name
 * @param {string[]} packages
 * @param {number} minutes
 * @returns {{python: string} | {lacking: string}}
 */
export function installPython(name, packages, minutes) {
  const folder = join(cache, `python-${name}`);
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const stamp = join(folder, "packages.txt");
  const wanted = packages.join(" ");
  if (existsSync(python) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return { python };

  const system = ["python3", "python", "py"].find((program) => ask(program, ["--version"])?.includes(" 3."));
  const hasPip = () => ask(python, ["-m", "pip", "--version"]) !== undefined;
  if (system && !hasPip()) attempt(system, ["-m", "venv", folder], 2);
  if (!hasPip()) {
    const command = "sudo apt-get install python3 python3-venv";
    return { lacking: `Python 3 with its venv module. On Debian or Ubuntu, run:\n  ${command}` };
  }
  console.log(`Installing ${wanted} in ${folder} (giving up after ${minutes} minutes)`);
  if (!attempt(python, ["-m", "pip", "install", "--quiet", "--no-input", ...packages], minutes)) {
    return { lacking: `some Python packages. Run:\n  "${python}" -m pip install ${wanted}` };
  }
  writeFileSync(stamp, wanted);
  return { python };
}

/**
 * For tests, which cannot go on without it.
 * @param {string} name
 * @param {string[]} packages
 */
export function ensurePython(name, packages, minutes = 5) {
  const found = installPython(name, packages, minutes);
  return "python" in found ? found.python : fail(`These tests need ${found.lacking}`);
}
