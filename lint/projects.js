// Finds the types in a script, with the TypeScript project that it belongs to.

import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = resolve(dirname(fileURLToPath(import.meta.url)), "..");

const WORKERS = ts.readConfigFile(resolve(ROOT, "tsconfig.workers.json"), ts.sys.readFile).config.include;

/** @type {Map<string, ts.Program>} */
const programs = new Map();

/**
 * @param {string} path
 * @param {string} text The script as ESLint has it, which may not be saved yet.
 */
export function typed(path, text) {
  const isWorker = WORKERS.some((worker) => resolve(ROOT, worker) === path);
  const config = isWorker ? "tsconfig.workers.json" : "tsconfig.json";
  if (programs.get(config)?.getSourceFile(path)?.text !== text) programs.set(config, compile(config, path, text));
  const program = programs.get(config);
  return { program, source: program.getSourceFile(path) };
}

/**
 * @param {string} config
 * @param {string} path
 * @param {string} text
 */
function compile(config, path, text) {
  const json = ts.readConfigFile(resolve(ROOT, config), ts.sys.readFile).config;
  const { options, fileNames } = ts.parseJsonConfigFileContent(json, ts.sys, ROOT);
  // What `tsc` is not told about must have a type here, to be recognised.
  options.lib.push("lib.esnext.d.ts");
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => (resolve(name) === path ? text : ts.sys.readFile(name));
  return ts.createProgram([...fileNames, path], options, host);
}
