// Remembers enough of a grid's past to give any worker, old or new, the grid as it was at a call.
import type { Grid, GridEdit } from "../index.js";
import type { Update } from "./messages.js";

// Past about this many edits, a snapshot is the smaller thing to keep.
const CELLS_PER_EDIT = 32;
const MIN_EDIT_LIMIT = 4096;

/** The version of a worker that has no grid. Otherwise a version is a count of edits. */
export const NO_VERSION = -1;

/**
 *     firstVersion     baseVersion
 *          |---- edits ----|---- edits ---->
 *     for workers that lag   for all, and for new workers after the base
 */
interface Log {
  readonly base: NonNullable<Update["base"]>;
  readonly baseVersion: number;
  readonly firstVersion: number;
  readonly edits: GridEdit[];
}

/** The grid at one moment. It stays valid whatever the journal later forgets. */
export interface Revision {
  readonly log: Log;
  readonly version: number;
}

export class Journal {
  readonly #grid: Grid;
  readonly #editLimit: number;
  #version = 0;
  #lastReadVersion = 0;
  #log: Log | null = null;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#editLimit = Math.max(MIN_EDIT_LIMIT, (grid.width * grid.height) / CELLS_PER_EDIT);
  }

  record(edit: GridEdit): void {
    this.#version++;
    // Prepared data is far quicker to copy than to build again.
    if (edit.method === "prepare" || this.#version - this.#lastReadVersion > this.#editLimit) this.forget();
    else this.#log?.edits.push(edit);
  }

  /** The next revision starts from a new snapshot. */
  forget(): void {
    this.#log = null;
  }

  read(): Revision {
    const version = this.#version;
    this.#lastReadVersion = version;
    this.#log ??= {
      base: { bytes: this.#grid.serialize(), engine: this.#grid.engine },
      baseVersion: version,
      firstVersion: version,
      edits: [],
    };
    return { log: this.#log, version };
  }

  /** Whether the log has grown long. A worker takes the snapshot, so that the caller's thread does not stall. */
  wantsSnapshot({ log, version }: Revision): boolean {
    return log === this.#log && version - log.baseVersion > this.#editLimit;
  }

  /** Makes a snapshot of `revision` the base, and drops the edits from before the old one. */
  rebase({ log, version }: Revision, bytes: Uint8Array): void {
    if (log !== this.#log) return;
    this.#log = {
      base: { ...log.base, bytes },
      baseVersion: version,
      firstVersion: log.baseVersion,
      edits: log.edits.slice(log.baseVersion - log.firstVersion),
    };
  }
}

/** What takes a worker from `knownVersion` forward to a revision. */
export function updateFrom(knownVersion: number, { log, version }: Revision): Update {
  const needsBase = knownVersion < log.firstVersion;
  const from = needsBase ? log.baseVersion : knownVersion;
  return {
    base: needsBase ? log.base : null,
    edits: log.edits.slice(from - log.firstVersion, version - log.firstVersion),
  };
}
