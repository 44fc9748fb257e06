// A grid's two layers, terrain and obstacles, and the data that is kept in step with them.
import { create, release } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { Bitboard, BYTE_BITS, roundUp, WORD_BITS } from "./bitboard";
import { Blocks } from "./blocks";
import { EditLog } from "./edit-log";
import { Guides } from "./guide";
import { Landmarks } from "./landmarks";
import { Links } from "./links";
import { Passability } from "./passability";
import { positionOf, xOf, yOf } from "./position";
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
  /** Shared by all layers. */
  links: Links;
  /** The layer for size 1, whose prepared data serves every size. */
  base: Grid;
  diagonalCost: f64;
  /** Rises with every edit of the terrain. */
  terrainVersion: i64;
  /** Prepared data, whether or not it is in use. */
  landmarks: Landmarks | null;
  /** These exist once a navigator or the hierarchy has asked for them. */
  private log: EditLog | null;
  private blocks: Blocks | null;
  private guides: Guides | null;

  /** All walls. Load every row, then call `rebuild`. */
  initialize(width: i32, height: i32, rule: DiagonalRule, diagonalCost: f64): void {
    const self = changetype<usize>(this);
    this.diagonalCost = diagonalCost;
    this.passability = Passability.create(width, height, rule, self);
    this.terrain = Terrain.create(this.passability.cellCount, self);
    this.obstacles = Bitboard.create(this.passability.cellCount, self);
    this.regions = Regions.create(this.passability, self);
    this.links = Links.create(self);
    this.base = this;
  }

  /** All walls, as a layer for larger units. */
  initializeOver(base: Grid): void {
    this.initialize(base.passability.width, base.passability.height, base.passability.rule, base.diagonalCost);
    this.base = base;
    this.links = base.links;
    this.terrain.reserveLike(base.terrain);
    this.rebuild();
    const links = base.links.outgoing;
    if (links.count > 0) this.passability.reserveHalts();
    for (let link = 0; link < links.count; link++) this.followLink(links.nearEnd(link), links.farEnd(link));
  }

  @inline get hasLinks(): bool {
    return this.links.outgoing.count > 0;
  }

  /** Whether anything but cells decides where a unit can go. */
  @inline get hasPassages(): bool {
    return this.passability.barrierCount > 0 || this.hasLinks;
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

  /** Says whether any cost changed. Games often rewrite costs that have not, which must not discard derived data. */
  fill(left: i32, top: i32, width: i32, height: i32, cost: f64): bool {
    if (this.isFilledWith(left, top, width, height, cost)) return false;
    const cheaperBefore = this.countCheaper(left, top, width, height);
    for (let y = top; y < top + height; y++) this.terrain.fillRow(this.passability.cellAt(left, y), width, cost);
    const landmarks = this.landmarks;
    if (landmarks !== null) landmarks.cheaperCount += this.countCheaper(left, top, width, height) - cheaperBefore;
    this.followTerrain(left, top, width, height);
    return true;
  }

  /** Brings what is derived into step with a rectangle that has been written. */
  followTerrain(left: i32, top: i32, width: i32, height: i32): void {
    const log = this.log;
    this.terrainVersion++;
    this.invalidateBlocks(left, top, width, height);
    if (width * height > this.passability.cellCount / REBUILD_DIVISOR) {
      if (log !== null) log.overflow();
      this.rebuild();
      return;
    }
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const isOpen = this.followEdit(x, y);
        if (log !== null) log.add(positionOf(x, y), !isOpen);
      }
    }
  }

  setObstacle(x: i32, y: i32, isPresent: bool): void {
    const cell = this.passability.cellAt(x, y);
    const wasOpen = this.passability.open.has(cell);
    this.obstacles.put(cell, isPresent);
    if (this.followEdit(x, y) === wasOpen) return;
    const log = this.log;
    if (log !== null) log.add(positionOf(x, y), wasOpen);
    this.invalidateBlocks(x, y, 1, 1);
  }

  /** Opens or closes a cell for the searches and the regions, whatever its terrain and obstacle. */
  toggle(x: i32, y: i32, isOpen: bool): void {
    const cell = this.passability.cellAt(x, y);
    if (isOpen) {
      const region = this.regions.uniteAround(cell);
      this.passability.setOpen(x, y, true);
      this.regions.followOpening(cell, region);
    } else {
      this.passability.setOpen(x, y, false);
      this.regions.followClosing(cell);
    }
  }

  /** Says whether that changed anything. */
  setBarred(from: u32, direction: i32, isBarred: bool): bool {
    if (!this.passability.setBarred(this.passability.cellOf(from), direction, isBarred)) return false;
    for (let y = yOf(from) - 1; y <= yOf(from) + 1; y++) {
      for (let x = xOf(from) - 1; x <= xOf(from) + 1; x++) {
        if (this.passability.contains(x, y)) this.refreshHalt(positionOf(x, y));
      }
    }
    const log = this.log;
    if (log !== null) log.add(from, isBarred);
    return true;
  }

  followLink(from: u32, to: u32): void {
    this.refreshHalt(from);
    this.refreshHalt(to);
  }

  get isPrepared(): bool {
    const landmarks = this.base.landmarks;
    return landmarks !== null && landmarks.cheaperCount === 0;
  }

  /** The grid must own them. */
  setLandmarks(landmarks: Landmarks): void {
    release(changetype<usize>(this.landmarks));
    this.landmarks = landmarks;
    landmarks.cheaperCount = this.countCheaper(0, 0, this.passability.width, this.passability.height);
  }

  ensureLog(): EditLog {
    if (this.log === null) this.log = EditLog.create(changetype<usize>(this));
    return changetype<EditLog>(this.log);
  }

  ensureBlocks(): Blocks {
    if (this.blocks === null) this.blocks = Blocks.create(this.passability, changetype<usize>(this));
    return changetype<Blocks>(this.blocks);
  }

  ensureGuides(): Guides {
    if (this.guides === null) this.guides = create<Guides>(changetype<usize>(this));
    return changetype<Guides>(this.guides);
  }

  private isFilledWith(left: i32, top: i32, width: i32, height: i32, cost: f64): bool {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        if (this.terrain.exactCost(this.passability.cellAt(x, y)) !== cost) return false;
      }
    }
    return true;
  }

  @inline private countCheaper(left: i32, top: i32, width: i32, height: i32): i32 {
    const landmarks = this.landmarks;
    return landmarks === null ? 0 : landmarks.countCheaper(this.passability, this.terrain, left, top, width, height);
  }

  @inline private invalidateBlocks(left: i32, top: i32, width: i32, height: i32): void {
    const blocks = this.blocks;
    if (blocks !== null) blocks.invalidate(left, top, width, height);
  }

  private refreshHalt(position: u32): void {
    const passability = this.passability;
    passability.setHalt(
      position,
      passability.isByBarrier(passability.cellOf(position)) || this.links.haveEndAt(position),
    );
    passability.outdateJumps(xOf(position), yOf(position));
  }

  /** Returns whether the cell is now open. */
  private followEdit(x: i32, y: i32): bool {
    const cell = this.passability.cellAt(x, y);
    const isOpen = this.terrain.ground.has(cell) && !this.obstacles.has(cell);
    if (isOpen === this.passability.open.has(cell)) return isOpen;
    this.toggle(x, y, isOpen);
    this.passability.outdateJumps(x, y);
    return isOpen;
  }
}
