// What a pool and a worker say to each other. A worker greets once, and then gives one reply to each request.
import type { EngineName, GridEdit, PackedPaths } from "../index.js";
import type { PackedQueries } from "./queries.js";

/** Brings a worker's copy of the grid up to date. */
export interface Update {
  /** A serialized grid to start again from, before the edits. */
  readonly base: { readonly bytes: Uint8Array; readonly engine: EngineName } | null;
  readonly edits: readonly GridEdit[];
}

export interface Request extends Update {
  readonly queries: PackedQueries;
  readonly wantsSnapshot: boolean;
}

/** What `findPath` threw at the query with this index. */
interface Refusal {
  readonly index: number;
  readonly isTypeError: boolean;
  readonly message: string;
}

export interface Reply {
  readonly outcome: { readonly paths: PackedPaths } | { readonly refusal: Refusal };
  readonly snapshot: Uint8Array | null;
}
