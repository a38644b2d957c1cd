// Runs the calls that it is sent in one process, where no umask hides a file that is not made private.
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const { run } = await import(pathToFileURL(process.argv[2]));
process.umask(0);
process.on("message", async ({ words }) => {
  let err = "";
  const stdout = { write: (out) => process.send({ words, out }) };
  const code = await run(words, { stdin: Readable.from([]), stdout, stderr: { write: (text) => (err += text) } });
  process.send({ words, code, err });
});
process.send({ isReady: true });
