// Copies the system's dictionaries into dictionaries/, with their licences, so that the package carries them.
// `npm pack` needs them all. With --if-present, as in an install from git, one that is missing is passed over.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { unzipSync } from "fflate";

const TARGET = new URL("../dictionaries/", import.meta.url);
const POLISH = "/usr/share/java/morfologik-polish.jar";
const POLISH_LICENCE = "morfologik/stemming/polish/polish.LICENSE.txt";

const DICTIONARIES = [
  {
    name: "morfologik-polish",
    files: [POLISH],
    licenceIn: [POLISH],
    licence: (jar) => unzipSync(jar, { filter: ({ name }) => name === POLISH_LICENCE })[POLISH_LICENCE],
  },
  {
    name: "hu_HU",
    files: ["/usr/share/hunspell/hu_HU.aff", "/usr/share/hunspell/hu_HU.dic"],
    // Offered under the GPL, the LGPL or the MPL. Debian's notice only points at the licence's text.
    licenceIn: ["/usr/share/doc/hunspell-hu/copyright", "/usr/share/common-licenses/MPL-2.0"],
    licence: (...texts) => texts.join("\n"),
  },
];

mkdirSync(TARGET, { recursive: true });
for (const { name, files, licenceIn, licence } of DICTIONARIES) {
  const missing = [...files, ...licenceIn].find((path) => !existsSync(path));
  if (missing) {
    console.error(`${missing} is missing: sudo apt-get install libmorfologik-stemming2-java hunspell-hu`);
    if (!process.argv.includes("--if-present")) process.exitCode = 1;
    continue;
  }
  for (const path of files) copyFileSync(path, new URL(basename(path), TARGET));
  writeFileSync(new URL(`${name}.LICENSE.txt`, TARGET), licence(...licenceIn.map((path) => readFileSync(path))));
}
