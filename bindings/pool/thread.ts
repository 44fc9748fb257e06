// Turns a worker's events into promises, whatever the platform.
import type { Reply, Request } from "./messages.js";

/** A platform's worker. */
interface Port {
  post(request: Request): void;
  /** Whether the worker keeps the process alive, on a platform that has the notion. */
  keepAlive?(isBusy: boolean): void;
  terminate(): unknown;
}

type Launch = (onMessage: (message: Reply) => void, onDeath: (cause: unknown) => void) => Port;

export class Thread {
  readonly #port: Port;
  #waiter: { resolve(reply: Reply): void; reject(cause: unknown): void } | undefined;
  #death: { readonly cause: unknown } | undefined;

  private constructor(launch: Launch) {
    this.#port = launch(
      (reply) => this.#waiter?.resolve(reply),
      (cause) => {
        this.#death ??= { cause };
        this.#waiter?.reject(cause);
      },
    );
  }

  /** Resolves once the worker's script has loaded and greeted. */
  static async start(launch: Launch): Promise<Thread> {
    const thread = new Thread(launch);
    try {
      await thread.#nextMessage();
    } catch (failure) {
      await thread.stop();
      throw failure;
    }
    return thread;
  }

  /** One request at a time. Rejects if the worker dies, or already has. */
  async ask(request: Request): Promise<Reply> {
    if (this.#death !== undefined) throw this.#death.cause;
    this.#port.post(request);
    return this.#nextMessage();
  }

  async stop(): Promise<void> {
    await this.#port.terminate();
  }

  async #nextMessage(): Promise<Reply> {
    this.#port.keepAlive?.(true);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiter = { resolve, reject };
      });
    } finally {
      this.#waiter = undefined;
      this.#port.keepAlive?.(false);
    }
  }
}
