// Figures as the page shows them.

const COUNT = new Intl.NumberFormat("en");
const COST = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const TIME = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const SHARE = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1, signDisplay: "exceptZero" });
const RATIO = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const MICROSECONDS_PER_MS = 1000;
/** From here up, "3×" reads better than "+200%". */
const LARGE_RATIO = 2;

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function formatCost(cost: number): string {
  return COST.format(cost);
}

export function formatTime(milliseconds: number): string {
  return milliseconds < 1 ? `${TIME.format(milliseconds * MICROSECONDS_PER_MS)} µs` : `${TIME.format(milliseconds)} ms`;
}

/** How `value` differs from `baseline`, or nothing if there is no ratio to speak of. */
export function formatChange(value: number, baseline: number): string {
  const ratio = value / baseline;
  if (!Number.isFinite(ratio)) return "";
  return ratio >= LARGE_RATIO ? `${RATIO.format(ratio)}×` : SHARE.format(ratio - 1);
}
