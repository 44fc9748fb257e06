/** An image in the layout of a canvas's `ImageData`. */
export interface Pixels {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, row by row from the top. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Where each channel lies within a pixel. */
export enum Channel {
  Red,
  Green,
  Blue,
  Alpha,
  Count,
}

/** A channel at full strength. */
export const FULL = 255;

// The luma weights of ITU-R BT.601, in thousandths.
const RED_WEIGHT = 299;
const GREEN_WEIGHT = 587;
const BLUE_WEIGHT = 114;
const TOTAL_WEIGHT = 1000;

/** How bright the pixel that begins at `data[at]` is, from 0 to 255, whatever its alpha. */
export function brightness(data: Pixels["data"], at: number): number {
  const sum = RED_WEIGHT * data[at] + GREEN_WEIGHT * data[at + Channel.Green] + BLUE_WEIGHT * data[at + Channel.Blue];
  return ((sum + TOTAL_WEIGHT / 2) / TOTAL_WEIGHT) | 0;
}

/** Pixels from samples of 0 to `max`: grey, grey and alpha, RGB or RGBA, by the number of `channels`. */
export function fromSamples(
  width: number,
  height: number,
  samples: ArrayLike<number>,
  channels: number,
  max: number,
): Pixels {
  const levels = Uint8Array.from({ length: max + 1 }, (_, sample) => Math.round((sample * FULL) / max));
  const data = new Uint8Array(width * height * Channel.Count);
  const colorStep = channels > 2 ? 1 : 0;
  const hasAlpha = channels % 2 === 0;
  for (let at = 0, from = 0; at < data.length; at += Channel.Count, from += channels) {
    data[at] = levels[samples[from]];
    data[at + Channel.Green] = levels[samples[from + colorStep]];
    data[at + Channel.Blue] = levels[samples[from + 2 * colorStep]];
    data[at + Channel.Alpha] = hasAlpha ? levels[samples[from + channels - 1]] : FULL;
  }
  return { width, height, data };
}
