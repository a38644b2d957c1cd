// Compiles assembly/ to WebAssembly. The result lies in src/, so that the source runs and is tested with no build.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

export const WORD_LINKS = new URL("../src/align/words/word-links.wasm", import.meta.url);
const OPTIONS = "--outFile out.wasm -O3 --enable simd --runtime stub --noAssert".split(" ");

export async function compileWordLinks() {
  const baseDir = fileURLToPath(new URL("../assembly", import.meta.url));
  let compiled;
  const { error, stderr } = await asc.main(["word-links.ts", "--baseDir", baseDir, ...OPTIONS], {
    writeFile: (_, bytes) => {
      compiled = bytes;
    },
  });
  if (error) throw new Error(stderr.toString(), { cause: error });
  return compiled;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(WORD_LINKS, await compileWordLinks());
