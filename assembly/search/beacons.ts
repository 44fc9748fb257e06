// A consistent estimate of the distance to the nearest of many cells, at a cost that does not grow with their number.
// The few nearest the start are kept. The rest lie in a box, and outside a circle round the start.
import { positionOf, xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { Metric } from "./metric";

const MOST_KEPT = 8;

@unmanaged
export class Beacons {
  count: i32;
  /** Nearest first. */
  private kept: Slab<u32>;
  private metric: Metric;
  private start: u32;
  private circle: f64;
  private left: i32;
  private top: i32;
  private right: i32;
  private bottom: i32;

  static create(metric: Metric, owner: usize): Beacons {
    const beacons = create<Beacons>(owner);
    beacons.metric = metric;
    beacons.kept = Slab.create<u32>(MOST_KEPT + 1, owner);
    return beacons;
  }

  get nearest(): u32 {
    return this.kept.get(0);
  }

  clear(start: u32): void {
    this.start = start;
    this.count = 0;
    this.circle = Infinity;
    this.left = i32.MAX_VALUE;
    this.top = i32.MAX_VALUE;
    this.right = 0;
    this.bottom = 0;
  }

  add(position: u32): void {
    const kept = this.kept;
    const distance = this.metric.estimate(this.start, position);
    let place = min(this.count++, MOST_KEPT);
    for (; place > 0 && this.metric.estimate(this.start, kept.get(place - 1)) > distance; place--) {
      kept.set(place, kept.get(place - 1));
    }
    kept.set(place, position);
    if (this.count <= MOST_KEPT) return;

    const dropped = kept.get(MOST_KEPT);
    this.circle = min(this.circle, this.metric.estimate(this.start, dropped));
    this.left = min(this.left, xOf(dropped));
    this.top = min(this.top, yOf(dropped));
    this.right = max(this.right, xOf(dropped));
    this.bottom = max(this.bottom, yOf(dropped));
  }

  estimate(position: u32): f64 {
    const metric = this.metric;
    let best: f64 = Infinity;
    for (let i = min(this.count, MOST_KEPT) - 1; i >= 0; i--)
      best = min(best, metric.estimate(position, this.kept.get(i)));
    if (this.count <= MOST_KEPT) return best;
    const x = min(max(xOf(position), this.left), this.right);
    const y = min(max(yOf(position), this.top), this.bottom);
    const toRest = max(
      metric.estimate(position, positionOf(x, y)),
      this.circle - metric.estimate(position, this.start),
    );
    return min(best, toRest);
  }
}
