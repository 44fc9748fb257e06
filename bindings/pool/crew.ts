// The workers of one pool: it follows the grid, and spreads each batch over them. It never refers to its `Pool`, so
// a pool that is dropped can be collected.
import { type Grid, Path } from "../index.js";
import { Journal } from "./journal.js";
import { type PackedQueries, packQueries, sliceQueries } from "./queries.js";
import { type Outcome, Replica } from "./replica.js";
import { Rota } from "./rota.js";
import type { Thread } from "./thread.js";

// Chunks start large, for few messages, and shrink, so that the workers end together.
const SHARE_OF_REST = 1 / 2;
const MIN_SHARE_OF_ALL = 1 / 32;
// Bounds the time that one reply takes from the caller's thread.
const MAX_CHUNK = 1024;

/** Starts the message of an error about the query with this index. */
type Label = (index: number) => string;

export class Crew {
  readonly #journal: Journal;
  readonly #replicas: readonly Replica[];
  readonly #rota: Rota<Replica>;
  readonly #stopListening: () => void;
  #closing: { readonly reason: string; readonly done: Promise<unknown> } | undefined;

  constructor(grid: Grid, size: number, startThread: () => Promise<Thread>) {
    this.#journal = new Journal(grid);
    this.#replicas = Array.from({ length: size }, () => new Replica(this.#journal, startThread));
    this.#rota = new Rota(this.#replicas);
    // First, so that another listener can query the pool about the edit it has just heard of.
    this.#stopListening = grid.onEdit(
      (edit) => (edit.method === "dispose" ? this.close("its grid has been disposed") : this.#journal.record(edit)),
      { first: true },
    );
  }

  /** Resolves once every worker holds the grid. */
  async load(): Promise<void> {
    const revision = this.#journal.read();
    const jobs = this.#replicas.map(() => this.#rota.run((replica) => replica.answer(revision, packQueries([]))));
    for (const outcome of await Promise.all(jobs)) if ("failure" in outcome) throw outcome.failure;
  }

  async answer(queries: PackedQueries, label: Label, signal?: AbortSignal): Promise<(Path | null)[]> {
    if (this.#closing !== undefined) throw new Error(`This pool cannot be used again: ${this.#closing.reason}`);
    signal?.throwIfAborted();
    if (queries.rests.length === 0) return [];
    const revision = this.#journal.read();
    let isWanted = true;
    const chunks = cut(queries.rests.length, this.#replicas.length).map(({ first, end }) =>
      this.#rota.run(async (replica) =>
        isWanted ? replica.answer(revision, sliceQueries(queries, first, end)) : null,
      ),
    );
    try {
      return await untilAborted(gather(chunks, label), signal);
    } finally {
      isWanted = false;
    }
  }

  /** Batches that have been accepted are answered first. */
  async close(reason = "it has been closed"): Promise<void> {
    this.#stopListening();
    this.#journal.forget();
    const retireOne = async (): Promise<void> => (await this.#rota.retire()).stop();
    this.#closing ??= { reason, done: Promise.all(this.#replicas.map(retireOne)) };
    await this.#closing.done;
  }
}

function cut(count: number, workers: number): { first: number; end: number }[] {
  const chunks = [];
  for (let first = 0; first < count; ) {
    const share = Math.max((count - first) * SHARE_OF_REST, count * MIN_SHARE_OF_ALL);
    const end = Math.min(count, first + Math.min(Math.ceil(share / workers), MAX_CHUNK));
    chunks.push({ first, end });
    first = end;
  }
  return chunks;
}

/** Reads the chunks in order, so the error is that of the first bad query. A `null` was skipped after an abort. */
async function gather(chunks: readonly Promise<Outcome | null>[], label: Label): Promise<(Path | null)[]> {
  const paths: (Path | null)[] = [];
  for (const chunk of chunks) {
    const outcome = await chunk;
    if (outcome === null) break;
    if ("failure" in outcome) throw outcome.failure;
    if ("refusal" in outcome) {
      const { index, isTypeError, message } = outcome.refusal;
      throw new (isTypeError ? TypeError : RangeError)(label(paths.length + index) + message);
    }
    paths.push(...Path.unpack(outcome.paths));
  }
  return paths;
}

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (signal === undefined) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
