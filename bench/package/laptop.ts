import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** What npm and git need. No compiler, `make` or Python is among them. */
const PROGRAMS = ["sh", "env", "git", "git-upload-pack", "dirname", "basename", "sed", "uname"];

function onPath(program: string): string {
  const paths = process.env.PATH!.split(delimiter).map((folder) => join(folder, program));
  return paths.find((path) => existsSync(path))!;
}

/** An empty folder, and a path that has only Node, npm and git. */
export class Laptop {
  readonly home: string;
  readonly package: string;
  readonly #options: { cwd: string; env: NodeJS.ProcessEnv };

  constructor(home: string, node: string) {
    this.home = home;
    this.package = join(home, "node_modules", "precedent-tm");
    const bin = join(home, "bin");
    mkdirSync(bin);
    for (const program of PROGRAMS) symlinkSync(onPath(program), join(bin, program));
    symlinkSync(node, join(bin, "node"));
    symlinkSync(realpathSync(join(dirname(node), "npm")), join(bin, "npm"));
    const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name));
    const PATH = [bin, join(home, "node_modules", ".bin")].join(delimiter);
    this.#options = { cwd: home, env: { ...Object.fromEntries(inherited), PATH } };
  }

  install(source: string): void {
    writeFileSync(join(this.home, "package.json"), "{}");
    this.run("npm", "install", "--engine-strict", "--no-audit", "--no-fund", source);
  }

  run(program: string, ...words: string[]): string {
    return execFileSync(program, words, { ...this.#options, encoding: "utf8", stdio: "pipe" });
  }

  start(program: string, ...words: string[]): ChildProcess {
    return spawn(program, words, { ...this.#options, stdio: ["ignore", "pipe", "ignore"] });
  }
}
