import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { Algorithm } from "../protocol";

/** What a search leaves for the host to read. The fields are in the order of `ReportWord`. */
@unmanaged
export class Report {
  cost: f64;
  algorithm: Algorithm;
  expanded: i32;
  waypoints: List<u32>;
  smoothed: List<u32>;
  forwardExpanded: List<u32>;
  forwardOpen: List<u32>;
  backwardExpanded: List<u32>;
  backwardOpen: List<u32>;
  isTracing: bool;

  static create(waypoints: List<u32>, owner: usize): Report {
    const report = create<Report>(owner);
    report.waypoints = waypoints;
    report.smoothed = create<List<u32>>(owner);
    report.forwardExpanded = create<List<u32>>(owner);
    report.forwardOpen = create<List<u32>>(owner);
    report.backwardExpanded = create<List<u32>>(owner);
    report.backwardOpen = create<List<u32>>(owner);
    return report;
  }

  clear(isTracing: bool): void {
    this.expanded = 0;
    this.isTracing = isTracing;
    if (!isTracing) return;
    this.forwardExpanded.length = 0;
    this.forwardOpen.length = 0;
    this.backwardExpanded.length = 0;
    this.backwardOpen.length = 0;
  }
}
