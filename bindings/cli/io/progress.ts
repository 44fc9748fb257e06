import { PERCENT } from "./report.js";
import type { Output } from "./streams.js";

/** Moves the bar to a share from 0 to 1. */
type ShowProgress = (share: number, label: string) => void;

const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `action`. If `output` is a terminal, it shows the progress that `action` reports, and then erases it. */
export function withProgress(output: Output, action: (show: ShowProgress) => void): void {
  let shownPercent: number | undefined;
  try {
    action((share, label) => {
      const percent = Math.floor(PERCENT * share);
      if (!output.isTTY || percent === shownPercent) return;
      const bar = "#".repeat((BAR_WIDTH * percent) / PERCENT).padEnd(BAR_WIDTH, ".");
      output.write(`${CLEAR_LINE}[${bar}] ${label}`);
      shownPercent = percent;
    });
  } finally {
    if (output.isTTY) output.write(CLEAR_LINE);
  }
}

/** Calls `action` on each item, under a progress bar that counts them. */
export function forEachWithProgress<Item>(items: readonly Item[], output: Output, action: (item: Item) => void): void {
  withProgress(output, (show) => {
    for (const [done, item] of items.entries()) {
      show(done / items.length, `${done}/${items.length}`);
      action(item);
    }
  });
}
