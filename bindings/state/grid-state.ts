// What a grid shares with its navigators, searches and fields: its engine, and word of its edits.
import { Bounds } from "../checks/bounds.js";
import type { Settings } from "../checks/settings.js";
import type { Engine, Position } from "../model/engine.js";
import { SearchSlots } from "./slots.js";

/** A stretch of time in which a grid does not change. It does not keep the grid alive. */
export interface Epoch {
  isOver: boolean;
}

export class GridState {
  readonly bounds: Bounds;
  #core: Engine | null;
  #epoch: Epoch | null = null;
  #slots: SearchSlots | undefined;

  constructor(
    readonly settings: Settings,
    width: number,
    height: number,
    core: Engine,
  ) {
    this.bounds = new Bounds(settings.origin, width, height);
    this.#core = core;
  }

  /** Throws once the grid has been disposed. */
  liveCore(): Engine {
    if (this.#core === null) throw new Error("This grid has been disposed, and cannot be used again");
    return this.#core;
  }

  /** The present epoch, which the next real change ends. */
  epoch(): Epoch {
    this.#epoch ??= { isOver: false };
    return this.#epoch;
  }

  slots(): SearchSlots {
    this.#slots ??= new SearchSlots(this.liveCore().maxSearches);
    return this.#slots;
  }

  // Each edit asks whether it changes anything only while an epoch is under way, so most edits never ask.

  fill(x: number, y: number, width: number, height: number, cost: number): void {
    const core = this.liveCore();
    if (this.#epoch !== null && !isFilled(core, x, y, width, height, cost)) this.#endEpoch();
    core.fill(x, y, width, height, cost);
  }

  setObstacle(x: number, y: number, isPresent: boolean): void {
    const core = this.liveCore();
    if (this.#epoch !== null && core.hasObstacle(x, y) !== isPresent) this.#endEpoch();
    core.setObstacle(x, y, isPresent);
  }

  setMoveBlocked(from: Position, direction: number, isBlocked: boolean): void {
    const core = this.liveCore();
    if (this.#epoch !== null && core.isMoveBlocked(from, direction) !== isBlocked) this.#endEpoch();
    core.setMoveBlocked(from, direction, isBlocked);
  }

  setLink(from: Position, to: Position, cost: number): void {
    const core = this.liveCore();
    if (this.#epoch !== null && core.linkCost(from, to) !== cost) this.#endEpoch();
    core.setLink(from, to, cost);
  }

  /** New prepared data can change a route but no cost, so it restarts searches and leaves fields fresh. */
  restartSearches(): void {
    this.#slots?.dropAll();
  }

  /** Returns false if the grid was disposed already. */
  dispose(): boolean {
    if (this.#core === null) return false;
    this.restartSearches();
    this.#core.dispose();
    this.#core = null;
    return true;
  }

  #endEpoch(): void {
    if (this.#epoch !== null) this.#epoch.isOver = true;
    this.#epoch = null;
    this.restartSearches();
  }
}

function isFilled(core: Engine, x: number, y: number, width: number, height: number, cost: number): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (core.getCost(column, row) !== cost) return false;
  }
  return true;
}
