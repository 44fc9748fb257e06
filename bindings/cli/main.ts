#!/usr/bin/env node
import { describeError, ExitCode } from "./io/streams.js";
import { run } from "./run.js";

/** Node can hang for good if it starts to exit while its optimiser waits for a garbage collection. */
const LINGER_MILLISECONDS = 25;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is not a failure.
  if (error.code === "EPIPE") return;
  process.stderr.write(`error: cannot write the output: ${describeError(error)}\n`);
  process.exitCode = ExitCode.BadInput;
});
// There is nowhere left to report a failure of stderr itself.
process.stderr.on("error", () => undefined);

// `process.exit` would cut off output that is still waiting in a pipe.
process.exitCode = run(process.argv.slice(2), process);
setTimeout(() => undefined, LINGER_MILLISECONDS);
