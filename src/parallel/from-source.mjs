// A thread does not inherit the loader that lets Node run TypeScript, so one that is started from src/ brings its own.
import { register } from "tsx/esm/api";

register();
export default (await import("./thread-main.ts")).default;
