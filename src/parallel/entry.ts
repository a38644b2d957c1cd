import { workerData } from "piscina";
import type { Trade } from "./pool.ts";

const { default: prepare }: { default: Trade<unknown, unknown, unknown> } = await import(workerData.module);

export default await prepare(workerData.setup);
