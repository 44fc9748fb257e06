// One worker's place in a pool. It keeps the worker's grid in step, and replaces a worker that dies.
import { type Journal, NO_VERSION, type Revision, updateFrom } from "./journal.js";
import type { Reply } from "./messages.js";
import type { PackedQueries } from "./queries.js";
import type { Thread } from "./thread.js";

// A query that kills every worker must not do so for ever.
const MAX_ATTEMPTS = 3;

export type Outcome = Reply["outcome"] | { readonly failure: Error };

export class Replica {
  readonly #journal: Journal;
  readonly #startThread: () => Promise<Thread>;
  #thread: Thread | undefined;
  #version = NO_VERSION;

  constructor(journal: Journal, startThread: () => Promise<Thread>) {
    this.#journal = journal;
    this.#startThread = startThread;
  }

  /** One call at a time, and never for an earlier revision than the last. It does not reject. */
  async answer(revision: Revision, queries: PackedQueries): Promise<Outcome> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#ask(revision, queries);
      } catch (cause) {
        await this.stop();
        if (attempt < MAX_ATTEMPTS) continue;
        return { failure: new Error(`A pool's worker failed ${MAX_ATTEMPTS} times in a row. ${cause}`, { cause }) };
      }
    }
  }

  async stop(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    this.#version = NO_VERSION;
    await thread?.stop();
  }

  async #ask(revision: Revision, queries: PackedQueries): Promise<Outcome> {
    this.#thread ??= await this.#startThread();
    const update = updateFrom(this.#version, revision);
    const wantsSnapshot = this.#journal.wantsSnapshot(revision);
    const { outcome, snapshot } = await this.#thread.ask({ ...update, queries, wantsSnapshot });
    this.#version = revision.version;
    if (snapshot !== null) this.#journal.rebase(revision, snapshot);
    return outcome;
  }
}
