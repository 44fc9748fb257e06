// A search that runs a slice at a time, and starts again when its grid changes.
import { type Budget, toBudget } from "../checks/budget.js";
import { checkAlgorithmSuitsGrid } from "../checks/refusals.js";
import type { OpenSearch, Request } from "../model/engine.js";
import { isEmpty } from "../model/position.js";
import type { StepOptions } from "../model/types.js";
import { type Path, toPath } from "../results/path.js";
import type { GridState } from "../state/grid-state.js";
import { Attempt } from "../state/slots.js";

/** Expansions between looks at the clock: tens of microseconds of work. */
const CHUNK = 256;
/** The most that an engine takes in one call. */
const MAX_CHUNK = 2 ** 30;
/** A restart multiplies the budget by this, so that a search ends even if its grid is edited between all its steps. */
const RESTART_GROWTH = 2;

/** A search that spreads over several frames. It does its work in `step`. */
export class Search {
  readonly #grid: GridState;
  readonly #request: Request;
  #attempt: Attempt | undefined;
  #restarts = 0;
  #isCancelled = false;
  #path: Path | null | undefined;

  /** Searches come from `Grid.startSearch`: this constructor is not part of the public API. */
  constructor(grid: GridState, request: Request) {
    this.#grid = grid;
    this.#request = request;
  }

  /** What `findPath` would have returned when `step` first returned true, and `undefined` until then. */
  get path(): Path | null | undefined {
    return this.#path;
  }

  /** How many times a change to the grid has made the search begin again. Each time doubles the budget of its steps. */
  get restarts(): number {
    return this.#restarts;
  }

  /** Searches until the budget is spent, by default 2 milliseconds. Returns whether the search has finished. */
  step(options: StepOptions = {}): boolean {
    const budget = toBudget(options);
    if (this.#path !== undefined) return true;
    if (this.#isCancelled) throw new Error("This search has been cancelled, and cannot be stepped again");
    this.#grid.liveCore();
    const route = isEmpty(this.#request.goals) ? null : this.#spend(budget).result;
    if (route === undefined) return false;
    this.#path = toPath(route, this.#grid.settings.origin);
    return true;
  }

  /** Gives up, and frees the search's memory now. Later steps throw. It does nothing to a finished search. */
  cancel(): void {
    this.#isCancelled = true;
    if (this.#attempt !== undefined) this.#grid.slots().release(this.#attempt);
  }

  #spend({ milliseconds, expansions }: Budget): Attempt {
    const slots = this.#grid.slots();
    // Edits are reported only while somebody holds an epoch.
    this.#grid.epoch();
    if (this.#attempt?.generation !== slots.generation) {
      if (this.#attempt !== undefined) this.#restarts++;
      this.#attempt = new Attempt(slots.generation);
    }
    const attempt = this.#attempt;
    const growth = RESTART_GROWTH ** this.#restarts;
    const deadline = performance.now() + milliseconds * growth;
    const open = (): OpenSearch => this.#open();
    for (let left = expansions * growth; left > 0 && attempt.result === undefined; ) {
      const chunk = Math.min(left, CHUNK * growth, MAX_CHUNK);
      slots.advance(attempt, open, chunk);
      left -= chunk;
      if (milliseconds !== Infinity && performance.now() >= deadline) break;
    }
    return attempt;
  }

  #open(): OpenSearch {
    const { start, goals, query } = this.#request;
    const core = this.#grid.liveCore();
    checkAlgorithmSuitsGrid(query.algorithm, core);
    return core.startSearch(start, goals, query);
  }
}
