// A grid's two layers, terrain and obstacles, and the data that is kept in step with them.
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { Bitboard, BYTE_BITS, roundUp, WORD_BITS } from "./bitboard";
import { Passability } from "./passability";
import { Regions } from "./regions";
import { Terrain } from "./terrain";

/** A fill that covers more than one cell in this many derives everything afresh, which is then the faster way. */
const REBUILD_DIVISOR = 32;

@unmanaged
export class Grid {
  terrain: Terrain;
  obstacles: Bitboard;
  passability: Passability;
  regions: Regions;
  diagonalCost: f64;

  /** All walls. Load every row, then call `rebuild`. */
  initialize(width: i32, height: i32, rule: DiagonalRule, diagonalCost: f64): void {
    const self = changetype<usize>(this);
    this.diagonalCost = diagonalCost;
    this.passability = Passability.create(width, height, rule, self);
    this.terrain = Terrain.create(this.passability.cellCount, self);
    this.obstacles = Bitboard.create(this.passability.cellCount, self);
    this.regions = Regions.create(this.passability, self);
  }

  /** `costs` has room to be padded to whole bytes of cells. */
  loadRow(y: i32, costs: Slab<f64>, obstacles: usize): void {
    const first = this.passability.cellAt(0, y);
    const paddedWidth = roundUp(this.passability.width, BYTE_BITS);
    for (let x = this.passability.width; x < paddedWidth; x++) costs.set(x, Infinity);
    this.terrain.loadRow(first, paddedWidth, costs);
    memory.copy(this.obstacles.addressOf(first), obstacles, paddedWidth / BYTE_BITS);
  }

  readRow(y: i32, costs: Slab<f64>, obstacles: usize): void {
    const first = this.passability.cellAt(0, y);
    const width = this.passability.width;
    for (let x = 0; x < width; x++) costs.set(x, this.terrain.exactCost(first + x));
    memory.copy(obstacles, this.obstacles.addressOf(first), roundUp(width, BYTE_BITS) / BYTE_BITS);
  }

  rebuild(): void {
    const passability = this.passability;
    for (let first = 0; first < passability.cellCount; first += WORD_BITS) {
      passability.open.setWord(first, this.terrain.ground.word(first) & ~this.obstacles.word(first));
    }
    passability.refresh();
    this.regions.labelAll();
  }

  fill(left: i32, top: i32, width: i32, height: i32, cost: f64): void {
    const isLarge = width * height > this.passability.cellCount / REBUILD_DIVISOR;
    for (let y = top; y < top + height; y++) {
      this.terrain.fillRow(this.passability.cellAt(left, y), width, cost);
      if (!isLarge) for (let x = left; x < left + width; x++) this.followEdit(x, y);
    }
    if (isLarge) this.rebuild();
  }

  setObstacle(x: i32, y: i32, isPresent: bool): void {
    this.obstacles.put(this.passability.cellAt(x, y), isPresent);
    this.followEdit(x, y);
  }

  private followEdit(x: i32, y: i32): void {
    const cell = this.passability.cellAt(x, y);
    const isOpen = this.terrain.ground.has(cell) && !this.obstacles.has(cell);
    if (isOpen === this.passability.open.has(cell)) return;
    if (isOpen) {
      const region = this.regions.uniteAround(cell);
      this.passability.setOpen(x, y, true);
      this.regions.followOpening(cell, region);
    } else {
      this.passability.setOpen(x, y, false);
      this.regions.followClosing(cell);
    }
  }
}
