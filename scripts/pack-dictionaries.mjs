// Copies the system's dictionaries into dictionaries/, with their licences, so that `npm pack` ships them.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { unzipSync } from "fflate";

const TARGET = new URL("../dictionaries/", import.meta.url);
const POLISH = "/usr/share/java/morfologik-polish.jar";
const HUNGARIAN = ["/usr/share/hunspell/hu_HU.aff", "/usr/share/hunspell/hu_HU.dic"];
const HUNGARIAN_LICENCE = "/usr/share/doc/hunspell-hu/copyright";
const POLISH_LICENCE = "morfologik/stemming/polish/polish.LICENSE.txt";

const missing = [POLISH, ...HUNGARIAN, HUNGARIAN_LICENCE].filter((path) => !existsSync(path));
if (missing.length > 0) {
  console.error(`Not found: ${missing.join(", ")}`);
  console.error("Install the dictionaries first: sudo apt-get install libmorfologik-stemming2-java hunspell-hu");
  process.exit(1);
}

mkdirSync(TARGET, { recursive: true });
for (const path of [POLISH, ...HUNGARIAN]) copyFileSync(path, new URL(basename(path), TARGET));
copyFileSync(HUNGARIAN_LICENCE, new URL("hu_HU.LICENSE.txt", TARGET));
const jar = unzipSync(readFileSync(POLISH), { filter: ({ name }) => name === POLISH_LICENCE });
writeFileSync(new URL("morfologik-polish.LICENSE.txt", TARGET), jar[POLISH_LICENCE]);
