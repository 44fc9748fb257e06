// Builds landmarks a step at a time. The first step finds the regions and the scale; each later one gives every
// region one more landmark, as far as can be from those it has. Lanes that the work budget does not reach stay 0.
import { Grid } from "../grid/grid";
import { Landmarks, WALL_QUANTA } from "../grid/landmarks";
import { positionOf } from "../grid/position";
import { adoptBy, create } from "../memory/allocator";
import { List } from "../memory/list";
import { Slab } from "../memory/slab";
import { TERRAIN_CHANGED } from "../protocol";
import { diagonalLengthOf } from "../search/metric";
import { Search } from "../search/search";
import { flood, PROBE, range } from "./ranging";

/** Enough for every lane on even ground. Noisy terrain takes more per flood, and gets fewer landmarks. */
const WORK_PER_CELL: i64 = 100;
/** A smaller region is searched at once without help. */
const SMALLEST_REGION = 16;
/** The scale at which regions are measured. */
const PROBE_QUANTA_PER_STEP = 64;
/** Finer than this gains nothing. */
const MOST_QUANTA_PER_STEP = 256;

@unmanaged
export class Preparation {
  private grid: Grid;
  private landmarks: Landmarks;
  private nearest: Slab<u16>;
  /** Where each region's next landmark goes. */
  private sites: List<u32>;
  private terrainVersion: i64;
  private lane: i32;
  private work: i64;

  /** The grid is left as it is until the last step. */
  initialize(grid: Grid, recordBytes: i32): void {
    const self = changetype<usize>(this);
    this.grid = grid;
    this.terrainVersion = grid.terrainVersion;
    this.landmarks = Landmarks.create(grid.passability, recordBytes, self);
    this.nearest = Slab.create<u16>(grid.passability.cellCount, self);
    this.sites = create<List<u32>>(self);
  }

  /** Returns the share that is done, or `TERRAIN_CHANGED`. */
  advance(search: Search): f64 {
    if (this.terrainVersion !== this.grid.terrainVersion) return TERRAIN_CHANGED;
    range().landmarks = this.landmarks;
    range().nearest = this.nearest;
    range().work = 0;
    if (this.lane === PROBE) this.findRegions(search);
    else if (this.work < WORK_PER_CELL * this.grid.passability.width * this.grid.passability.height)
      this.addLandmarks(search);
    this.work += range().work;

    const laneCount = this.landmarks.recordBytes / <i32>sizeof<u16>();
    if (++this.lane === laneCount) {
      adoptBy(changetype<usize>(this.landmarks), changetype<usize>(this.grid));
      this.grid.setLandmarks(this.landmarks);
    }
    return <f64>this.lane / laneCount;
  }

  private findRegions(search: Search): void {
    const grid = this.grid;
    const passability = grid.passability;
    this.quantize(grid.terrain.typicalCost / PROBE_QUANTA_PER_STEP);
    let diameter: f64 = 0;
    for (let y = 0; y < passability.height; y++) {
      for (let x = 0; x < passability.width; x++) {
        const cell = passability.cellAt(x, y);
        if (!grid.terrain.ground.has(cell) || this.nearest.get(cell) !== 0) continue;
        flood(search, grid, positionOf(x, y), PROBE);
        if (range().cellCount < SMALLEST_REGION) continue;
        this.sites.push(range().farthest);
        flood(search, grid, range().farthest, PROBE);
        diameter = max(diameter, range().farthestQuanta * this.landmarks.quantum);
      }
    }
    this.quantize(this.quantumFor(diameter));
  }

  /** Fine enough to be sharp, coarse enough for the diameter to fit a lane, and a close fit to a diagonal step. */
  private quantumFor(diameter: f64): f64 {
    const cheapest = this.grid.terrain.cheapest;
    const finest = max(diameter / WALL_QUANTA, this.grid.terrain.typicalCost / MOST_QUANTA_PER_STEP);
    const most = <i32>(cheapest / finest);
    if (most === 0) return finest;
    const length = diagonalLengthOf(this.grid);
    let best = most;
    for (let quanta = most; quanta > most / 2; quanta--) {
      if (floor(quanta * length) * best > floor(best * length) * quanta) best = quanta;
    }
    return cheapest / best;
  }

  private quantize(quantum: f64): void {
    const landmarks = this.landmarks;
    const passability = this.grid.passability;
    landmarks.quantum = quantum;
    for (let y = 0; y < passability.height; y++) {
      for (let x = 0; x < passability.width; x++) {
        const cost = this.grid.terrain.exactCost(passability.cellAt(x, y));
        landmarks.lanesAt(positionOf(x, y)).set(0, <u16>landmarks.quantaOf(cost));
      }
    }
  }

  private addLandmarks(search: Search): void {
    for (let region = 0; region < this.sites.length; region++) {
      flood(search, this.grid, this.sites.get(region), this.lane);
      this.sites.set(region, range().farthest);
    }
  }
}
