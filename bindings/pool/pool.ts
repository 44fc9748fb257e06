// The public face of a pool: it checks arguments, and hands them to a crew.
import { checkInteger, checkOptionNames, checkSignal, isRecord, wrongType } from "../checks/values.js";
import { type FindPathOptions, Grid, type Path, type PathQuery, type Point } from "../index.js";
import { Crew } from "./crew.js";
import { packQueries } from "./queries.js";
import type { Thread } from "./thread.js";

/** The options of `createPool`. */
export interface PoolOptions {
  /** From 1 to 64. Each holds a copy of the grid. Default: one fewer than the cores, but from 1 to 4. */
  readonly workers?: number | undefined;
}

/** The options of one call to a pool. */
export interface PoolCallOptions {
  /** Rejects the call with the signal's reason, and skips the queries that no worker has been given yet. */
  readonly signal?: AbortSignal | undefined;
}

// Chromium allows a page and its workers 125 WebAssembly memories in all.
const MAX_WORKERS = 64;
const MAX_DEFAULT_WORKERS = 4;

const droppedPools = new FinalizationRegistry<Crew>((crew) => crew.close());

/** Workers that search copies of one grid. Each call is answered on the grid as it was at that call. */
export class Pool {
  /** The number of workers. */
  readonly workers: number;

  readonly #crew: Crew;

  /** Pools come from `createPool`: this constructor is not part of the public API. */
  constructor(crew: Crew, workers: number) {
    this.workers = workers;
    this.#crew = crew;
    droppedPools.register(this, crew);
  }

  /** What `grid.findPath` would return for each query, in order. One bad query rejects the whole batch. */
  async findPaths(queries: readonly PathQuery[], options: PoolCallOptions = {}): Promise<(Path | null)[]> {
    checkOptionNames(options, ["signal"]);
    return this.#crew.answer(packQueries(queries), (index) => `queries[${index}]: `, checkSignal(options.signal));
  }

  /** What `grid.findPath` would return. For many queries, `findPaths` takes far fewer messages. */
  async findPath(
    start: Point,
    goal: PathQuery["goal"],
    options: FindPathOptions & PoolCallOptions = {},
  ): Promise<Path | null> {
    if (!isRecord(options)) throw wrongType("options", "an object", options);
    const { signal, ...rest } = options;
    const [path] = await this.#crew.answer(packQueries([{ ...rest, start, goal }]), () => "", checkSignal(signal));
    return path;
  }

  /** Answers the calls already made, and then ends the workers. Later calls reject. */
  close(): Promise<void> {
    return this.#crew.close();
  }
}

/** `createPool`, given what differs between platforms. */
export async function openPool(
  grid: Grid,
  options: PoolOptions,
  cores: number,
  startThread: () => Promise<Thread>,
): Promise<Pool> {
  if (!(grid instanceof Grid)) throw wrongType("grid", "a Grid", grid);
  checkOptionNames(options, ["workers"]);
  const { workers = Math.max(1, Math.min(cores - 1, MAX_DEFAULT_WORKERS)) } = options;
  const crew = new Crew(grid, checkInteger("workers", workers, 1, MAX_WORKERS), startThread);
  try {
    await crew.load();
  } catch (failure) {
    await crew.close();
    throw failure;
  }
  return new Pool(crew, workers);
}
