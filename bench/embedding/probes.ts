// Measurements that run in Node and in a page alike, so they import nothing from Node and return plain data.
import { Grid } from "leapgrid";
import { terrain } from "leapgrid/generate";
import { median, timed } from "../../dist/bindings/cli/measure/timing.js";
import type { Query } from "../harness/terrain.js";

const QUERY_RUNS = 5;
const SLICED_RUNS = 10;
export const SLICE_MILLISECONDS = 2;

interface QueryProbe {
  readonly milliseconds: number;
  readonly costs: readonly (number | undefined)[];
}

interface SliceProbe {
  readonly wholeMilliseconds: number;
  readonly slicedMilliseconds: number;
  /** How long each slice took, in every run. */
  readonly slices: readonly number[];
  readonly isEqual: boolean;
}

/** Each run loads the grid anew, untimed, so that no query is repeated on it. */
export function probeQueries(savedGrid: Uint8Array, queries: readonly Query[]): QueryProbe {
  const runs = Array.from({ length: QUERY_RUNS }, () => {
    const grid = Grid.deserialize(savedGrid, { engine: "wasm" });
    const run = timed(() => queries.map(({ start, goal }) => grid.findPath(start, goal)?.cost));
    grid.dispose();
    return run;
  });
  return { milliseconds: median(runs.map((run) => run.milliseconds)), costs: runs[0].result };
}

/** The grid's very first search is a sliced one, so that whatever it has to set up counts. */
export function probeSlices(side: number): SliceProbe {
  const { grid, start, goal } = terrain({ width: side, height: side, engine: "wasm" });
  const slices: number[] = [];
  const searchInSlices = (): number | undefined => {
    const search = grid.startSearch(start, goal);
    while (search.path === undefined)
      slices.push(timed(() => search.step({ milliseconds: SLICE_MILLISECONDS })).milliseconds);
    return search.path?.cost;
  };
  const runs = Array.from({ length: SLICED_RUNS }, () => ({
    sliced: timed(searchInSlices),
    whole: timed(() => grid.findPath(start, goal)?.cost),
  }));
  return {
    wholeMilliseconds: median(runs.map(({ whole }) => whole.milliseconds)),
    slicedMilliseconds: median(runs.map(({ sliced }) => sliced.milliseconds)),
    slices,
    isEqual: runs.every(({ sliced, whole }) => sliced.result === whole.result),
  };
}
