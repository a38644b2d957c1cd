// Compiles assembly/ to WebAssembly. Each result is written into src/, beside the module that loads it.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const OPTIONS = "--outFile out.wasm -O3 --enable simd --runtime stub --noAssert".split(" ");

const MODULES = [
  { source: "word-links.ts", compiled: new URL("../src/align/words/word-links.wasm", import.meta.url), options: [] },
  {
    source: "counters.ts",
    compiled: new URL("../src/search/counters.wasm", import.meta.url),
    // 256 MB of addresses, of which only the pages in use take RAM. Growing would slow down every typed array.
    options: ["--initialMemory", "4096"],
  },
];

async function compileModule({ source, options }) {
  const baseDir = fileURLToPath(new URL("../assembly", import.meta.url));
  let compiled;
  const { error, stderr } = await asc.main([source, "--baseDir", baseDir, ...OPTIONS, ...options], {
    writeFile: (_, bytes) => {
      compiled = bytes;
    },
  });
  if (error) throw new Error(stderr.toString(), { cause: error });
  return compiled;
}

export async function writeModules() {
  for (const module of MODULES) writeFileSync(module.compiled, await compileModule(module));
}
