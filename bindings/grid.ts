// The public face of a map: it checks arguments once, and hands them to an engine.
import { Bounds } from "./checks/bounds.js";
import { toPreparation } from "./checks/prepare.js";
import { DEFAULT_QUERY, toPlan, toQuery } from "./checks/query.js";
import type { Settings } from "./checks/settings.js";
import { checkBoolean, checkCost } from "./checks/values.js";
import { createEngine } from "./create-engine.js";
import { type EditListener, EditListeners, type OnEditOptions } from "./edits.js";
import type { Engine, RowSource } from "./engine.js";
import {
  arrayBlueprint,
  Blueprint,
  blankBlueprint,
  copyBlueprint,
  matrixBlueprint,
  textBlueprint,
} from "./loading/blueprint.js";
import { DIAGONAL_RULES, nameOf } from "./names.js";
import { Navigator } from "./navigator.js";
import { Path } from "./path.js";
import { decodeGrid } from "./serialization/decode.js";
import { encodeGrid } from "./serialization/encode.js";
import type {
  DeserializeOptions,
  DiagonalName,
  EngineName,
  FindPathOptions,
  GridOptions,
  NavigatorOptions,
  Point,
  PrepareOptions,
  Rect,
} from "./types.js";

/**
 * A map to find paths on. Each cell has a terrain cost, and may hold an obstacle on top.
 * A bad argument throws a `TypeError` or a `RangeError` before anything changes.
 */
export class Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The coordinates of the top-left cell. */
  readonly origin: Point;
  /** How many of the two cells beside a diagonal step must be open. */
  readonly diagonal: DiagonalName;
  /** The length of a diagonal step. */
  readonly diagonalCost: number;
  /** The engine that holds this grid. */
  readonly engine: EngineName;

  readonly #settings: Settings;
  readonly #bounds: Bounds;
  #core: Engine | null;
  /** Absent until `onEdit` is called, so that `?.` skips even the building of an edit. */
  #listeners: EditListeners | undefined;

  /** An open grid of cost 1. With the `cost` option, every cell has the value 0. */
  constructor(width: number, height: number, options: GridOptions = {}) {
    const { settings, source, prepared } =
      options instanceof Blueprint ? options : blankBlueprint(width, height, options);
    const { rule, diagonalCost, origin, engine } = settings;
    this.#settings = settings;
    this.#bounds = new Bounds(origin, width, height);
    this.#core = createEngine(engine, { width, height, rule, diagonalCost }, source, prepared);
    this.width = width;
    this.height = height;
    this.origin = origin;
    this.diagonal = nameOf(DIAGONAL_RULES, rule);
    this.diagonalCost = diagonalCost;
    this.engine = this.#core.name;
  }

  /**
   * A grid from `rows[y][x]`. A row is an array, a typed array or a string.
   * Without the `cost` option, 0 or `false` is open and 1 or `true` is a wall.
   */
  static fromMatrix<Value>(rows: ArrayLike<ArrayLike<Value>>, options: GridOptions<Value> = {}): Grid {
    return build(matrixBlueprint(rows, options));
  }

  /** Like `fromMatrix`, from `data[y * width + x]`. A typed array is the fastest way in. */
  static fromArray<Value>(
    data: ArrayLike<Value>,
    width: number,
    height: number,
    options: GridOptions<Value> = {},
  ): Grid {
    return build(arrayBlueprint(data, width, height, options));
  }

  /**
   * A grid from a picture. Without the `cost` option, `.` is open, `#` is a wall and `1` to `9` are costs.
   * Blank lines around the picture and common indentation are ignored.
   */
  static fromText(text: string, options: GridOptions<string> = {}): Grid {
    return build(textBlueprint(text, options));
  }

  /** The grid that `serialize` wrote. Throws a `RangeError` if the bytes are cut short, damaged or too new. */
  static deserialize(bytes: Uint8Array | ArrayBufferLike, options: DeserializeOptions = {}): Grid {
    return build(decodeGrid(bytes, options));
  }

  /** Whether `x` and `y` are the integer coordinates of a cell. */
  contains(x: number, y: number): boolean {
    return this.#bounds.contains(x, y);
  }

  /** The terrain's cost exactly as it was set, `Infinity` for a wall. Obstacles play no part. */
  getCost(x: number, y: number): number {
    return this.#liveCore().getCost(this.#bounds.column(x), this.#bounds.row(y));
  }

  /** Sets the terrain's cost: 0.01 to 65,535, or `Infinity` for a wall. An obstacle on the cell stays. */
  setCost(x: number, y: number, cost: number): void {
    this.#liveCore().fill(this.#bounds.column(x), this.#bounds.row(y), 1, 1, checkCost("cost", cost));
    this.#listeners?.tell({ method: "setCost", args: [x, y, cost] });
  }

  /** `setCost` over a rectangle, which must lie on the grid. */
  fill(rect: Rect, cost: number): void {
    const { x, y, width, height } = this.#bounds.area(rect);
    const core = this.#liveCore();
    checkCost("cost", cost);
    if (width === 0 || height === 0) return;
    core.fill(x, y, width, height, cost);
    this.#listeners?.tell({ method: "fill", args: [{ x: rect.x, y: rect.y, width, height }, cost] });
  }

  /** Whether the cell holds an obstacle or is a wall. */
  isBlocked(x: number, y: number): boolean {
    const core = this.#liveCore();
    const column = this.#bounds.column(x);
    const row = this.#bounds.row(y);
    return core.hasObstacle(column, row) || core.getCost(column, row) === Infinity;
  }

  /** Puts an obstacle on the cell, or takes it off. The terrain stays: to open a wall, use `setCost`. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    checkBoolean("blocked", blocked);
    this.#liveCore().setObstacle(this.#bounds.column(x), this.#bounds.row(y), blocked);
    this.#listeners?.tell({ method: "setBlocked", args: [x, y, blocked] });
  }

  /** Calls `listener` after each edit, `prepare` and `dispose`. Returns a function that stops it. */
  onEdit(listener: EditListener, options: OnEditOptions = {}): () => void {
    this.#liveCore();
    this.#listeners ??= new EditListeners();
    return this.#listeners.add(listener, options);
  }

  /** Whether `findPath` would find a path. */
  connected(from: Point, goal: Point): boolean {
    const source = this.#bounds.position(from, "from");
    const target = this.#bounds.position(goal, "goal");
    return this.#liveCore().connected(source, target);
  }

  /** The cheapest path, or `null` if there is none. The start may be blocked, and is never paid for. */
  findPath(start: Point, goal: Point, options?: FindPathOptions): Path | null {
    const source = this.#bounds.position(start, "start");
    const target = this.#bounds.position(goal, "goal");
    const query = options === undefined ? DEFAULT_QUERY : toQuery(options, this.#settings, this.#liveCore());
    const route = this.#liveCore().findPath(source, target, query);
    return route === null ? null : new Path(route, this.#settings.origin);
  }

  /**
   * Whether the straight segment between two cells' centres crosses only open cells, and grazes a corner only where
   * `diagonal` allows it. Costs play no part, and neither does whether the two ends are blocked.
   */
  lineOfSight(from: Point, to: Point): boolean {
    const source = this.#bounds.position(from, "from");
    const target = this.#bounds.position(to, "to");
    return this.#liveCore().lineOfSight(source, target);
  }

  /** A navigator for one unit, which keeps its path up to date as it moves and as the grid is edited. */
  createNavigator(start: Point, goal: Point, options: NavigatorOptions = {}): Navigator {
    const source = this.#bounds.position(start, "start");
    const target = this.#bounds.position(goal, "goal");
    const plan = toPlan(options, this.#settings, this.#liveCore());
    const grid = { origin: this.#settings.origin, bounds: this.#bounds, liveCore: () => this.#liveCore() };
    return new Navigator(grid, source, target, plan);
  }

  /**
   * Spends time and memory once, so that later `"auto"` searches are much faster. They stay exact after any edit.
   * Obstacles play no part in it, and never turn it off.
   */
  prepare(options: PrepareOptions = {}): void {
    const { bytesPerCell, onProgress } = toPreparation(options, this.width * this.height);
    const maxBytes = bytesPerCell * this.width * this.height;
    this.#liveCore().prepare(bytesPerCell, (done) => {
      // The data is in place by the last call, in which `onProgress` may edit the grid or throw.
      if (done === 1) this.#listeners?.tell({ method: "prepare", args: [{ maxBytes }] });
      onProgress(done);
    });
  }

  /** Whether prepared data is in use. It is set aside while any cell is cheaper than when it was prepared. */
  get prepared(): boolean {
    return this.#liveCore().isPrepared();
  }

  /**
   * An independent copy, obstacles included. `options` override this grid's, and `cost` maps old costs to new.
   * Prepared data is copied too, unless `diagonal` or `diagonalCost` changes.
   */
  clone(options: GridOptions = {}): Grid {
    return build(copyBlueprint(this.#blueprint(), options));
  }

  /** The whole grid, prepared data included, as bytes for `Grid.deserialize`. Equal grids give equal bytes. */
  serialize(): Uint8Array<ArrayBuffer> {
    return encodeGrid(this.#blueprint());
  }

  /** Frees the grid's memory now, without waiting for the garbage collector. Later use of its cells throws. */
  dispose(): void {
    if (this.#core === null) return;
    this.#core.dispose();
    this.#core = null;
    this.#listeners?.tell({ method: "dispose", args: [] });
  }

  #liveCore(): Engine {
    if (this.#core === null) throw new Error("This grid has been disposed, and cannot be used again");
    return this.#core;
  }

  #blueprint(): Blueprint {
    const prepared = this.#liveCore().viewPrepared();
    // Looked up for each row, because a cost function that runs between rows could dispose this grid.
    const source: RowSource = (y, row) => this.#liveCore().readRow(y, row);
    return new Blueprint(this.width, this.height, this.#settings, source, prepared);
  }
}

/** Passes a blueprint in the place of the options, which keeps it out of the constructor's public signature. */
function build(blueprint: Blueprint): Grid {
  return new Grid(blueprint.width, blueprint.height, blueprint as GridOptions);
}
