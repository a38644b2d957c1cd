// Installs the package as users do, outside the checkout and with no compiler, and runs the main job and the workbench.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Laptop } from "./laptop.ts";
import { checkContents, checkTypes, runMainJob, runWorkbench } from "./uses.ts";

const { values } = parseArgs({
  options: {
    node: { type: "string", multiple: true, default: [process.execPath] },
    documents: { type: "string", default: "examples/contracts" },
    pairs: { type: "string", default: "examples/translations.tsv" },
    draft: { type: "string", default: "examples/new-contract.txt" },
  },
});
const job = { documents: resolve(values.documents), pairs: resolve(values.pairs), draft: resolve(values.draft) };
const work = mkdtempSync(join(tmpdir(), "precedent-package-"));
const npm = (...words: string[]): string => execFileSync("npm", words, { encoding: "utf8" });

try {
  const tarball = join(work, npm("pack", "--silent", "--pack-destination", work).trim().split("\n").at(-1)!);
  console.log(npm("exec", "--", "publint", "--strict", tarball), npm("exec", "--", "attw", tarball));

  const sources = { packed: tarball, git: `git+${pathToFileURL(resolve("."))}` };
  for (const [number, node] of values.node.entries()) {
    for (const [kind, source] of Object.entries(sources)) {
      const home = join(work, `${kind}-${number}`);
      mkdirSync(home);
      const laptop = new Laptop(home, node);
      console.log(`Node ${laptop.run("node", "--version").trim()}, ${kind}`);
      laptop.install(source);
      checkContents(laptop);
      console.log(runMainJob(laptop, job));
      console.log(await runWorkbench(laptop, job));
      if (number === 0) checkTypes(laptop);
      rmSync(home, { recursive: true });
    }
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
