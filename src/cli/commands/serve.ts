import { type Command, Option } from "commander";
import { type MemoryFlags, memoryOption } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addServe(program: Command, terminal: Terminal): void {
  program
    .command("serve")
    .description("open the workbench in a browser, and serve the memory to other tools")
    .option("--port <number>", "the port", Number, 8470)
    .addOption(memoryOption())
    .addOption(new Option("--web <folder>").hideHelp())
    .action(async (flags: MemoryFlags & { port: number; web?: string }) => {
      const { startServer } = await import("../../server/server.ts");
      const server = await startServer(flags);
      terminal.print(server.url);
      await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
      await server.close();
    });
}
