import type { Output } from "./io.js";
import { PERCENT } from "./report.js";

const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\x1b[K";

/** Calls `action` on each item. If `output` is a terminal, it shows a progress bar meanwhile and then erases it. */
export function forEachWithProgress<Item>(items: readonly Item[], output: Output, action: (item: Item) => void): void {
  let shownPercent: number | undefined;
  try {
    for (const [done, item] of items.entries()) {
      const percent = Math.floor((PERCENT * done) / items.length);
      if (output.isTTY && percent !== shownPercent) {
        const bar = "#".repeat((BAR_WIDTH * percent) / PERCENT).padEnd(BAR_WIDTH, ".");
        output.write(`${CLEAR_LINE}[${bar}] ${done}/${items.length}`);
        shownPercent = percent;
      }
      action(item);
    }
  } finally {
    if (output.isTTY) output.write(CLEAR_LINE);
  }
}
