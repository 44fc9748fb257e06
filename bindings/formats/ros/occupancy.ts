// An image as the occupancy grid that Nav2's map server would publish.
import { brightness, Channel, FULL, type Pixels } from "../images/pixels.js";
import type { Metadata } from "./metadata.js";

/** The occupancy of a certain obstacle. A free cell's is 0. */
export const OCCUPIED = 100;
/** Stands for the map server's -1. */
export const UNKNOWN = 101;

/** Each cell's occupancy, with the image's bottom row first. */
export function toOccupancy({ width, height, data }: Pixels, metadata: Metadata): Uint8Array {
  const byGrey = Uint8Array.from({ length: FULL + 1 }, (_, grey) => occupancyOf(grey, metadata));
  const leastKnownAlpha = metadata.mode === "raw" ? 0 : FULL;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    let at = (height - 1 - y) * width * Channel.Count;
    for (let x = 0; x < width; x++, at += Channel.Count) {
      cells[y * width + x] = data[at + Channel.Alpha] < leastKnownAlpha ? UNKNOWN : byGrey[brightness(data, at)];
    }
  }
  return cells;
}

function occupancyOf(grey: number, { mode, negate, freeThreshold, occupiedThreshold }: Metadata): number {
  if (mode === "raw") return grey <= OCCUPIED ? grey : UNKNOWN;
  // The map server works in single precision, which decides a grey that lies on a threshold.
  const [shade, free, occupied] = [grey / FULL, freeThreshold, occupiedThreshold].map(Math.fround);
  const likelihood = negate ? shade : Math.fround(1 - shade);
  if (likelihood <= free) return 0;
  if (likelihood >= occupied) return OCCUPIED;
  return mode === "scale" ? Math.round(((likelihood - free) / (occupied - free)) * OCCUPIED) : UNKNOWN;
}
