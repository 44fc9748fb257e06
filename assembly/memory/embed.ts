// Hot records lie back to back instead of pointing at each other. If the first is at a constant address, so is
// every field of the rest: reading one then needs neither a pointer nor, on hosts that have them, a bounds check.

/** Holds any embedded record, and keeps the next one aligned. */
export const SLOT_BYTES = 96;

/** The record that lies some slots after `base`. */
export function embedded<T>(base: usize, slots: i32): T {
  if (<i32>offsetof<T>() > SLOT_BYTES) ERROR("The record does not fit a slot");
  return changetype<T>(base + <usize>slots * SLOT_BYTES);
}

export function copyRecord<T>(target: T, source: T): void {
  memory.copy(changetype<usize>(target), changetype<usize>(source), offsetof<T>());
}
