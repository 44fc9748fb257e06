// Which cells a unit may stand on and which steps it may take. It knows nothing of costs.
import { allocate, create } from "../memory/allocator";
import { DiagonalRule } from "../protocol";
import { Bitboard } from "./bitboard";
import { DIRECTION_COUNT, directionOf, EAST, NORTH, QUARTER_TURN, SOUTH, stepX, stepY, WEST } from "./direction";
import { JumpTable } from "./jump-table";
import { Lane } from "./lane";
import { MoveTable } from "./move-table";
import { stepsBetween, xOf, yOf } from "./position";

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

  @inline neighbour(cell: i32, direction: i32): i32 {
    return cell + this.offset(stepX(direction), stepY(direction));
  }

  @inline window(cell: i32): u32 {
    return this.open.window(cell, this.stride);
  }

  /** The directions in which a unit may step from a cell. Between open cells, every step can be reversed. */
  @inline legalSteps(cell: i32): u32 {
    return this.moves.legal(this.window(cell));
  }

  canStep(from: u32, to: u32): bool {
    if (stepsBetween(from, to) !== 1) return false;
    const direction = directionOf(xOf(to) - xOf(from), yOf(to) - yOf(from));
    return (this.legalSteps(this.cellOf(from)) & (1 << direction)) !== 0;
  }

  setOpen(x: i32, y: i32, isOpen: bool): void {
    for (let direction = EAST; direction < DIRECTION_COUNT; direction += QUARTER_TURN) {
      this.lane(direction).setOpen(x, y, isOpen, this.rule);
    }
    const jumps = this.jumps;
    if (jumps !== null) jumps.followEdit(x, y);
  }

  ensureJumps(): JumpTable {
    if (this.jumps === null) this.jumps = JumpTable.create(this.width, this.height, changetype<usize>(this));
    return changetype<JumpTable>(this.jumps);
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
