// Which cells a unit may stand on and which steps it may take. It knows nothing of costs.
import { allocate, create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { Bitboard } from "./bitboard";
import {
  DIRECTION_COUNT,
  EAST,
  HALF_TURN,
  isDiagonal,
  NORTH,
  QUARTER_TURN,
  SOUTH,
  stepX,
  stepY,
  turn,
  WEST,
} from "./direction";
import { JumpTable } from "./jump-table";
import { Lane } from "./lane";
import { MoveTable, sidesNeededBy } from "./move-table";
import { directionBetween, positionOf, stepsBetween, xOf, yOf } from "./position";

const LANE_COUNT = DIRECTION_COUNT / QUARTER_TURN;

@unmanaged
export class Passability {
  width: i32;
  height: i32;
  rule: DiagonalRule;
  moves: MoveTable;
  /** The eastward lane's fields, which index all per-cell arrays, kept at hand. */
  open: Bitboard;
  stride: i32;
  origin: i32;
  cellCount: i32;
  /** Cells that no jump or pruning may pass over: those by a barrier, a link's ends, and a query's goals. */
  halts: Bitboard;
  /** For each cell, the straight directions in which it may not be left. Exists once a step has been barred. */
  barriers: Slab<u8>;
  barrierCount: i32;
  private lanes: usize;
  private jumps: JumpTable | null;

  /** All blocked. Fill `open`, then call `refresh`. */
  static create(width: i32, height: i32, rule: DiagonalRule, owner: usize): Passability {
    const passability = create<Passability>(owner);
    const self = changetype<usize>(passability);
    passability.width = width;
    passability.height = height;
    passability.rule = rule;
    passability.moves = MoveTable.of(rule);
    passability.lanes = allocate(LANE_COUNT * offsetof<Lane>(), self);
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      passability.lane(direction).initialize(direction, width, height, self);
    }
    const east = passability.lane(EAST);
    passability.open = east.open;
    passability.stride = east.stride;
    passability.origin = east.origin;
    passability.cellCount = east.bitCount;
    return passability;
  }

  /** The lane of a straight direction. */
  @inline lane(direction: i32): Lane {
    return changetype<Lane>(this.lanes + <usize>direction * (offsetof<Lane>() / QUARTER_TURN));
  }

  @inline cellAt(x: i32, y: i32): i32 {
    return this.origin + this.offset(x, y);
  }

  @inline offset(dx: i32, dy: i32): i32 {
    return dy * this.stride + dx;
  }

  @inline cellOf(position: u32): i32 {
    return this.cellAt(xOf(position), yOf(position));
  }

  positionAt(cell: i32): u32 {
    return positionOf((cell - this.origin) % this.stride, (cell - this.origin) / this.stride);
  }

  @inline contains(x: i32, y: i32): bool {
    return <u32>x < <u32>this.width && <u32>y < <u32>this.height;
  }

  @inline neighbour(cell: i32, direction: i32): i32 {
    return cell + this.offset(stepX(direction), stepY(direction));
  }

  @inline window(cell: i32): u32 {
    return this.open.window(cell, this.stride);
  }

  /** The steps from a cell that walls and obstacles leave. Between open cells, every step can be reversed. */
  @inline legalSteps(cell: i32): u32 {
    return this.moves.legal(this.window(cell));
  }

  @inline isHalt(cell: i32): bool {
    return this.halts.exists && this.halts.has(cell);
  }

  /** The legal steps that no barrier forbids: out of a cell, or if `isInward`, the reverses of those into it. */
  allowedSteps(cell: i32, isInward: bool): u32 {
    let steps = this.legalSteps(cell);
    if (this.barrierCount === 0 || !this.halts.has(cell)) return steps;
    for (let rest = steps; rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const from = isInward ? this.neighbour(cell, direction) : cell;
      if (this.isBarred(from, isInward ? turn(direction, HALF_TURN) : direction)) steps ^= 1 << direction;
    }
    return steps;
  }

  /** Only while there are barriers. A diagonal step is barred if too few of its two L-shaped routes are passable. */
  isBarred(cell: i32, direction: i32): bool {
    if (!isDiagonal(direction)) return this.isExitBarred(cell, direction);
    const left = turn(direction, -1);
    const right = turn(direction, 1);
    const routes = i32(this.isPassable(cell, left, right)) + i32(this.isPassable(cell, right, left));
    return routes < max(sidesNeededBy(this.rule), 1);
  }

  private isPassable(cell: i32, first: i32, second: i32): bool {
    const corner = this.neighbour(cell, first);
    if (this.rule !== DiagonalRule.Always && !this.open.has(corner)) return false;
    return !this.isExitBarred(cell, first) && !this.isExitBarred(corner, second);
  }

  @inline private isExitBarred(cell: i32, direction: i32): bool {
    return ((<u32>this.barriers.get(cell) >> direction) & 1) !== 0;
  }

  canStep(from: u32, to: u32): bool {
    if (stepsBetween(from, to) !== 1) return false;
    const direction = directionBetween(from, to);
    return (this.allowedSteps(this.cellOf(from), false) & (1 << direction)) !== 0;
  }

  setOpen(x: i32, y: i32, isOpen: bool): void {
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      this.lane(direction).setOpen(x, y, isOpen, this.rule);
    }
  }

  /** Call `reserveHalts` first. */
  setHalt(position: u32, isHalt: bool): void {
    if (this.halts.has(this.cellOf(position)) === isHalt) return;
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      this.lane(direction).setHalt(position, isHalt, this.rule);
    }
  }

  reserveHalts(): void {
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      const lane = this.lane(direction);
      if (!lane.halts.exists) lane.halts = Bitboard.create(lane.bitCount, changetype<usize>(this));
    }
    this.halts = this.lane(EAST).halts;
  }

  /** Says whether that changed anything. The caller refreshes the halts round the cell. */
  setBarred(cell: i32, direction: i32, isBarred: bool): bool {
    if ((this.barrierCount > 0 && this.isBarred(cell, direction)) === isBarred) return false;
    this.reserveHalts();
    if (!this.barriers.exists) this.barriers = Slab.create<u8>(this.cellCount, changetype<usize>(this));
    this.barriers.set(cell, <u8>(<i32>this.barriers.get(cell) ^ (1 << direction)));
    this.barrierCount += isBarred ? 1 : -1;
    return true;
  }

  isByBarrier(cell: i32): bool {
    if (this.barrierCount === 0) return false;
    let exits = this.barriers.get(cell);
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      exits |= this.barriers.get(this.neighbour(cell, direction));
    }
    return exits !== 0;
  }

  /** Call when a cell has changed for more than one query. */
  @inline outdateJumps(x: i32, y: i32): void {
    const jumps = this.jumps;
    if (jumps !== null) jumps.followEdit(x, y);
  }

  /** For one search. Null where the table does not pay. */
  lendJumps(): JumpTable | null {
    if (this.jumps === null) this.jumps = JumpTable.create(this.width, this.height, changetype<usize>(this));
    return changetype<JumpTable>(this.jumps).admitSearch() ? this.jumps : null;
  }

  /** Derives all lanes from `open`. */
  refresh(): void {
    const jumps = this.jumps;
    if (jumps !== null) jumps.clear();
    this.lane(SOUTH).transpose(this.lane(EAST), this.width, this.height);
    this.lane(WEST).mirror(this.lane(EAST));
    this.lane(NORTH).mirror(this.lane(SOUTH));
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      this.lane(direction).refreshAllStops(this.rule);
    }
  }
}
