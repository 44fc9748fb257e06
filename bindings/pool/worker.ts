// A worker's script. The build bundles it into one file. Any error but a refused query ends the worker, and the pool
// starts another.
import { Grid, Path } from "../index.js";
import type { Reply, Request } from "./messages.js";
import { type PackedQueries, unpackQuery } from "./queries.js";

// The first request always carries a base.
let grid: Grid;

function reply({ base, edits, queries, wantsSnapshot }: Request): Reply {
  if (base !== null) {
    grid?.dispose();
    grid = Grid.deserialize(base.bytes, { engine: base.engine });
  }
  for (const { method, args } of edits) Reflect.apply(grid[method], grid, args);
  return { outcome: search(queries), snapshot: wantsSnapshot ? grid.serialize() : null };
}

function search(queries: PackedQueries): Reply["outcome"] {
  const paths: (Path | null)[] = [];
  try {
    while (paths.length < queries.rests.length) paths.push(grid.findPath(...unpackQuery(queries, paths.length)));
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
