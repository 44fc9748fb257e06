// Lends workers to jobs, first come first served.

export class Rota<Worker> {
  // The longest idle goes next, so that no worker falls far behind the grid.
  readonly #idle: Worker[];
  // A queue as two stacks, because `shift` is slow on a long array.
  readonly #arrivals: ((worker: Worker) => void)[] = [];
  #departures: ((worker: Worker) => void)[] = [];

  constructor(workers: readonly Worker[]) {
    this.#idle = [...workers];
  }

  /** Takes a worker for good, once every earlier job has had one. */
  retire(): Promise<Worker> {
    return new Promise((resolve) => this.#take(resolve));
  }

  /** If a worker is idle, `job` starts before this returns. */
  run<Result>(job: (worker: Worker) => Promise<Result>): Promise<Result> {
    return new Promise((resolve) => {
      this.#take((worker) => resolve(job(worker).finally(() => this.#giveBack(worker))));
    });
  }

  #take(receive: (worker: Worker) => void): void {
    const worker = this.#idle.shift();
    if (worker === undefined) this.#arrivals.push(receive);
    else receive(worker);
  }

  #giveBack(worker: Worker): void {
    if (this.#departures.length === 0) this.#departures = this.#arrivals.splice(0).reverse();
    const receive = this.#departures.pop();
    if (receive === undefined) this.#idle.push(worker);
    else receive(worker);
  }
}
