#!/usr/bin/env node
// The entry file. It runs the bundle's chunks through V8's code cache, which Node 20 does not do by itself.
import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { Script } from "node:vm";
import { borrowBuffer } from "./buffer.ts";
import { cacheFolder, mayWriteIn, readCompiled, writeCompiled } from "./code-cache.ts";

/** The build puts in the name of the chunk that holds main.ts. */
const MAIN_CHUNK = "./__MAIN_CHUNK__";
const MOST_USES = 32;

const folder = cacheFolder();
const modules = new Map<string, { exports: unknown }>();
const scripts: { script: Script; cache: string; uses: string[] }[] = [];

/** `import()` fails in cached code, so the build has the chunks call this. */
const importModule = (specifier: string, options?: ImportCallOptions) => import(specifier, options);

class BrokenInstall extends Error {}

/** A chunk's text, which the build has wrapped in a function, and what tells a later edit of its file. */
function readChunk(filename: string): { source: string; edition: string } {
  const descriptor = openSync(filename, "r");
  try {
    const { ino, ctimeMs, size } = fstatSync(descriptor);
    const bytes = borrowBuffer(size);
    const source = bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, size, null));
    return { source, edition: `${ino}-${ctimeMs}` };
  } finally {
    closeSync(descriptor);
  }
}

function compile(name: string, filename: string): Script {
  const { source, edition } = readChunk(filename);
  // V8 checks only the length of the source. The name has a hash of its text.
  const cache = folder && `${folder}${name.slice(1)}-${process.version}-${process.arch}-${edition}.v8`;
  const compiled = cache ? readCompiled(cache) : undefined;
  const script = new Script(source, { filename, cachedData: compiled?.code });
  if (cache) scripts.push({ script, cache, uses: compiled && !script.cachedDataRejected ? compiled.uses : [] });
  return script;
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return process.getBuiltinModule(name) ?? require(name);
  const known = modules.get(name);
  if (known) return known.exports;
  const filename = __dirname + name.slice(1);
  let script: Script;
  try {
    script = compile(name, filename);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? "damaged";
    throw new BrokenInstall(`${filename} cannot be loaded (${cause}). Install @crosshook/cli again.`);
  }
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module.exports, load, module, filename, __dirname, importModule);
  return module.exports;
}

/** V8 compiles a function when it is first called, so each new kind of call adds to the cache. */
function saveCompiled(): void {
  const [command, ...args] = process.argv.slice(2);
  const host = args.includes("--host") ? args[args.indexOf("--host") + 1] : "";
  const spawned = (process as { moduleLoadList?: string[] }).moduleLoadList?.includes("NativeModule child_process");
  const use = `${command} ${host?.slice(0, 40)} ${spawned}`;
  try {
    for (const { script, cache, uses } of scripts) {
      if (uses.includes(use) || uses.length >= MOST_USES || !folder || !mayWriteIn(folder)) continue;
      writeCompiled(cache, () => ({ code: script.createCachedData(), uses: [...uses, use] }));
    }
  } catch {
    // Without a cache the next call is slower, and nothing else.
  }
}

// Only what agents call on every event leaves a cache behind.
if (process.argv[2] === "run" || process.argv[2] === "exec") process.on("exit", saveCompiled);
// Agents show the first line of a failed hook's stderr, which would otherwise be the start of a stack trace.
process.on("uncaughtExceptionMonitor", (error) => {
  if (!(error instanceof BrokenInstall)) return;
  writeSync(2, `crosshook: ${error.message}\n`);
  process.exit(1);
});
if (!process.getBuiltinModule)
  throw new BrokenInstall(`Node ${process.version} is too old. Use 20.19 or later, and run "crosshook install" again.`);
load(MAIN_CHUNK);
