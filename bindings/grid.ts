// The public face of a map: it checks arguments once, and hands them to an engine.
import type { Bounds } from "./checks/bounds.js";
import { checkNewLink, toLinkEnds, toMove } from "./checks/passages.js";
import { toPreparation } from "./checks/prepare.js";
import {
  ASYNC_OPTION_NAMES,
  DEFAULT_QUERY,
  FIELD_OPTION_NAMES,
  toPlan,
  toQuery,
  toRequest,
  toRequests,
  UNIT_OPTION_NAMES,
} from "./checks/query.js";
import { checkBoolean, checkCost, checkLimit, checkSignal, wrongType } from "./checks/values.js";
import { createEngine } from "./create-engine.js";
import {
  arrayBlueprint,
  Blueprint,
  blankBlueprint,
  copyBlueprint,
  matrixBlueprint,
  textBlueprint,
} from "./loading/blueprint.js";
import type { Engine, RowSource } from "./model/engine.js";
import { DIAGONAL_RULES, nameOf } from "./model/names.js";
import { isEmpty, toPoint } from "./model/position.js";
import type {
  DeserializeOptions,
  DiagonalName,
  EngineName,
  FindPathAsyncOptions,
  FindPathOptions,
  FlowFieldOptions,
  GridOptions,
  Link,
  NavigatorOptions,
  PathQuery,
  Point,
  PrepareOptions,
  Rect,
  UnitOptions,
} from "./model/types.js";
import { Navigator } from "./navigator.js";
import { emptyField, FlowField } from "./results/flow-field.js";
import { MovementRange } from "./results/movement-range.js";
import { type Path, toPath } from "./results/path.js";
import { decodeGrid } from "./serialization/decode.js";
import { encodeGrid } from "./serialization/encode.js";
import { schedule } from "./slicing/scheduler.js";
import { Search } from "./slicing/search.js";
import { type EditListener, EditListeners, type OnEditOptions } from "./state/edits.js";
import { GridState } from "./state/grid-state.js";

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

  readonly #state: GridState;
  readonly #bounds: Bounds;
  /** Absent until `onEdit` is called, so that `?.` skips even the building of an edit. */
  #listeners: EditListeners | undefined;

  /** An open grid of cost 1. With the `cost` option, every cell has the value 0. */
  constructor(width: number, height: number, options: GridOptions = {}) {
    const blueprint = options instanceof Blueprint ? options : blankBlueprint(width, height, options);
    const { rule, diagonalCost, origin } = blueprint.settings;
    this.#state = new GridState(blueprint.settings, width, height, createEngine(blueprint));
    this.#bounds = this.#state.bounds;
    this.width = width;
    this.height = height;
    this.origin = origin;
    this.diagonal = nameOf(DIAGONAL_RULES, rule);
    this.diagonalCost = diagonalCost;
    this.engine = this.#liveCore().name;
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
    if (typeof x !== "number") throw wrongType("x", "a number", x);
    if (typeof y !== "number") throw wrongType("y", "a number", y);
    return this.#bounds.contains(x, y);
  }

  /** The terrain's cost exactly as it was set, `Infinity` for a wall. Obstacles play no part. */
  getCost(x: number, y: number): number {
    return this.#liveCore().getCost(this.#bounds.column(x), this.#bounds.row(y));
  }

  /** Sets the terrain's cost: 0.01 to 65,535, or `Infinity` for a wall. An obstacle on the cell stays. */
  setCost(x: number, y: number, cost: number): void {
    this.#state.fill(this.#bounds.column(x), this.#bounds.row(y), 1, 1, checkCost("cost", cost));
    this.#listeners?.tell({ method: "setCost", args: [x, y, cost] });
  }

  /** `setCost` over a rectangle, which must lie on the grid. */
  fill(rect: Rect, cost: number): void {
    const { x, y, width, height } = this.#bounds.area(rect);
    this.#liveCore();
    checkCost("cost", cost);
    if (width === 0 || height === 0) return;
    this.#state.fill(x, y, width, height, cost);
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
    this.#state.setObstacle(this.#bounds.column(x), this.#bounds.row(y), checkBoolean("blocked", blocked));
    this.#listeners?.tell({ method: "setBlocked", args: [x, y, blocked] });
  }

  /** Whether the straight step from one cell to its neighbour is barred. Walls and obstacles play no part. */
  isMoveBlocked(from: Point, to: Point): boolean {
    const { source, direction } = toMove(from, to, this.#bounds);
    return this.#liveCore().isMoveBlocked(source, direction);
  }

  /** Bars one straight step in one direction, or frees it. Bar both directions for a thin wall. */
  setMoveBlocked(from: Point, to: Point, blocked: boolean): void {
    const { source, direction } = toMove(from, to, this.#bounds);
    this.#state.setMoveBlocked(source, direction, checkBoolean("blocked", blocked));
    this.#listeners?.tell({ method: "setMoveBlocked", args: [copyOf(from), copyOf(to), blocked] });
  }

  /** Adds a one-way move between any two cells at exactly this cost, from 0 to 1e9, or changes its cost. */
  addLink(from: Point, to: Point, cost: number): void {
    const { source, target } = toLinkEnds(from, to, this.#bounds);
    checkNewLink(source, target, cost, this.#liveCore());
    // -0 becomes 0, so that equal grids give equal bytes.
    this.#state.setLink(source, target, Math.abs(cost));
    this.#listeners?.tell({ method: "addLink", args: [copyOf(from), copyOf(to), cost] });
  }

  /** Removes the link in this direction, if there is one. */
  removeLink(from: Point, to: Point): void {
    const { source, target } = toLinkEnds(from, to, this.#bounds);
    this.#state.setLink(source, target, Infinity);
    this.#listeners?.tell({ method: "removeLink", args: [copyOf(from), copyOf(to)] });
  }

  /** Every link, as a new list in the reading order of `from`, then of `to`. */
  getLinks(): Link[] {
    const { origin } = this.#bounds;
    const links = this.#liveCore().readLinks();
    return links.map(({ from, to, cost }) => ({ from: toPoint(from, origin), to: toPoint(to, origin), cost }));
  }

  /** Calls `listener` after each edit, `prepare` and `dispose`. Returns a function that stops it. */
  onEdit(listener: EditListener, options: OnEditOptions = {}): () => void {
    this.#liveCore();
    this.#listeners ??= new EditListeners();
    return this.#listeners.add(listener, options);
  }

  /** Whether `findPath` would find a path. With lists, whether every `from` reaches some goal. */
  connected(from: Point | readonly Point[], goal: Point | readonly Point[], options?: UnitOptions): boolean {
    const starts = this.#bounds.goals(from, "from");
    const goals = this.#bounds.goals(goal, "goal");
    const query = options === undefined ? DEFAULT_QUERY : toQuery(options, goals, this.#state, UNIT_OPTION_NAMES);
    const core = this.#liveCore();
    return isEmpty(starts) || (!isEmpty(goals) && core.connected(starts, goals, query));
  }

  /**
   * The cheapest path to the goal, or to any of a list, or `null` if there is none.
   * The start may be blocked, and is never paid for.
   */
  findPath(start: Point, goal: Point | readonly Point[], options?: FindPathOptions): Path | null {
    const source = this.#bounds.position(start, "start");
    const goals = this.#bounds.goals(goal, "goal");
    const query = options === undefined ? DEFAULT_QUERY : toQuery(options, goals, this.#state);
    const core = this.#liveCore();
    return isEmpty(goals) ? null : toPath(core.findPath(source, goals, query), this.#bounds.origin);
  }

  /** `findPath` for each query, in order. All are checked before any is searched. */
  findPaths(queries: readonly PathQuery[]): (Path | null)[] {
    const { origin } = this.#bounds;
    const requests = toRequests(queries, this.#state);
    const routes = this.#liveCore().findPaths(requests.filter(({ goals }) => !isEmpty(goals)));
    let answered = 0;
    return requests.map(({ goals }) => (isEmpty(goals) ? null : toPath(routes[answered++], origin)));
  }

  /** `findPath` as a search that you step, a slice each frame. */
  startSearch(start: Point, goal: Point | readonly Point[], options: FindPathOptions = {}): Search {
    return new Search(this.#state, toRequest(start, goal, options, this.#state));
  }

  /** `findPath` in slices of a few milliseconds, between which the event loop runs. A bad argument rejects. */
  async findPathAsync(
    start: Point,
    goal: Point | readonly Point[],
    options: FindPathAsyncOptions = {},
  ): Promise<Path | null> {
    const request = toRequest(start, goal, options, this.#state, ASYNC_OPTION_NAMES);
    return schedule(new Search(this.#state, request), checkSignal(options.signal));
  }

  /** Every cell's way to the goal, or to the cheapest of a list, from one search. */
  flowField(goal: Point | readonly Point[], options: FlowFieldOptions = {}): FlowField {
    const goals = this.#bounds.goals(goal, "goal");
    const query = toQuery(options, goals, this.#state, FIELD_OPTION_NAMES);
    const field = isEmpty(goals) ? emptyField(this.width * this.height) : this.#liveCore().flowField(goals, query);
    return new FlowField(this.#state, field);
  }

  /** The cells that can be reached from `start` for at most `maxCost`. Its time follows the range, not the grid. */
  reachable(start: Point, maxCost: number, options: UnitOptions = {}): MovementRange {
    const source = this.#bounds.position(start, "start");
    const unit = toQuery(options, source, this.#state, UNIT_OPTION_NAMES);
    const query = { ...unit, maxCost: checkLimit("maxCost", maxCost) };
    return new MovementRange(this.#state, this.#liveCore().reachable(source, query));
  }

  /**
   * Whether the straight segment between two cells' centres crosses only open cells and no barred step, and grazes a
   * corner only where `diagonal` allows it. Costs play no part, and neither does whether the two ends are blocked.
   */
  lineOfSight(from: Point, to: Point): boolean {
    const source = this.#bounds.position(from, "from");
    const target = this.#bounds.position(to, "to");
    return this.#liveCore().lineOfSight(source, target);
  }

  /** A navigator for one unit, which keeps its path up to date as it moves and as the grid is edited. */
  createNavigator(start: Point, goal: Point | readonly Point[], options: NavigatorOptions = {}): Navigator {
    return new Navigator(this.#state, toPlan(start, goal, options, this.#state));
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
      if (done === 1) {
        this.#state.restartSearches();
        this.#listeners?.tell({ method: "prepare", args: [{ maxBytes }] });
      }
      onProgress(done);
    });
  }

  /** Whether prepared data is in use. It is set aside while any cell is cheaper than when it was prepared. */
  get prepared(): boolean {
    return this.#liveCore().isPrepared();
  }

  /**
   * An independent copy, with obstacles, barred steps and links. `options` override this grid's, and `cost` maps old
   * costs to new. Prepared data is copied too, unless `diagonal` or `diagonalCost` changes.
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
    if (this.#state.dispose()) this.#listeners?.tell({ method: "dispose", args: [] });
  }

  #liveCore(): Engine {
    return this.#state.liveCore();
  }

  #blueprint(): Blueprint {
    const core = this.#liveCore();
    const passages = { barriers: core.readBarriers(), links: core.readLinks() };
    // Last, because the view holds only until the engine next allocates.
    const prepared = core.viewPrepared();
    // Looked up for each row, because a cost function that runs between rows could dispose this grid.
    const source: RowSource = (y, row) => this.#liveCore().readRow(y, row);
    return new Blueprint(this.width, this.height, this.#state.settings, source, prepared, passages);
  }
}

/** Passes a blueprint in the place of the options, which keeps it out of the constructor's public signature. */
function build(blueprint: Blueprint): Grid {
  return new Grid(blueprint.width, blueprint.height, blueprint as GridOptions);
}

/** Only the coordinates of what may be a whole game object. */
function copyOf({ x, y }: Point): Point {
  return { x, y };
}
