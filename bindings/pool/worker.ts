// A worker's script. The build bundles it into one file. Any error but a refused query ends the worker, and the pool
// starts another.
import { Grid, Path, type PathQuery } from "../index.js";
import type { Reply, Request } from "./messages.js";
import { unpackQueries } from "./queries.js";

// The first request always carries a base.
let grid: Grid;

function reply({ base, edits, queries, wantsSnapshot }: Request): Reply {
  if (base !== null) {
    grid?.dispose();
    grid = Grid.deserialize(base.bytes, { engine: base.engine });
  }
  for (const { method, args } of edits) Reflect.apply(grid[method], grid, args);
  return { outcome: search(unpackQueries(queries)), snapshot: wantsSnapshot ? grid.serialize() : null };
}

function search(queries: readonly PathQuery[]): Reply["outcome"] {
  try {
    return { paths: Path.pack(grid.findPaths(queries)) };
  } catch {
    return searchOneByOne(queries);
  }
}

/** Finds the query at fault. A batch's own error counts from the start of this chunk, not of the caller's list. */
function searchOneByOne(queries: readonly PathQuery[]): Reply["outcome"] {
  const paths: (Path | null)[] = [];
  try {
    for (const { start, goal, ...options } of queries) paths.push(grid.findPath(start, goal, options));
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return { refusal: { index: paths.length, isTypeError: error instanceof TypeError, message: error.message } };
  }
  return { paths: Path.pack(paths) };
}

self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const answer = reply(data);
  self.postMessage(answer, { transfer: answer.snapshot === null ? [] : [answer.snapshot.buffer] });
});
self.postMessage("ready");
