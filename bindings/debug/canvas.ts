import type { Point } from "../index.js";
import type { Color } from "./palette.js";

/** A picture, ready for `new ImageData(data, width, height)`. */
export interface Pixels {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Red, green, blue and alpha of each pixel, row by row. */
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

const CHANNELS = 4;
const ALPHA = 3;
const FULL = 255;

/** An opaque picture being drawn, white at first. */
export class Canvas implements Pixels {
  readonly data: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * CHANNELS).fill(FULL);
  }

  /** Lays `color` over a square like ink, so that darker pixels still show through. The square must lie inside. */
  tintSquare({ x: left, y: top }: Point, side: number, color: Color): void {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) {
        const offset = this.#offsetOf(x, y);
        for (let channel = 0; channel < ALPHA; channel++) this.data[offset + channel] *= color[channel] / FULL;
      }
    }
  }

  /** Covers a square, which must lie inside. */
  fillSquare({ x: left, y: top }: Point, side: number, color: Color): void {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) this.#fillPixel(x, y, color);
    }
  }

  /** Covers the line of a square's pixels that lies furthest in the direction of a straight `step`. */
  fillEdge({ x: left, y: top }: Point, side: number, step: Point, color: Color): void {
    const across = step.x + step.y > 0 ? side - 1 : 0;
    for (let along = 0; along < side; along++) {
      if (step.x === 0) this.#fillPixel(left + along, top + across, color);
      else this.#fillPixel(left + across, top + along, color);
    }
  }

  /** Covers the part of a disc that lies inside. A radius below 1 gives one pixel. */
  fillDisc(centre: Point, radius: number, color: Color): void {
    const reach = Math.floor(radius);
    for (let y = Math.max(centre.y - reach, 0); y <= Math.min(centre.y + reach, this.height - 1); y++) {
      for (let x = Math.max(centre.x - reach, 0); x <= Math.min(centre.x + reach, this.width - 1); x++) {
        if ((x - centre.x) ** 2 + (y - centre.y) ** 2 <= radius ** 2) this.#fillPixel(x, y, color);
      }
    }
  }

  #fillPixel(x: number, y: number, color: Color): void {
    const offset = this.#offsetOf(x, y);
    for (let channel = 0; channel < ALPHA; channel++) this.data[offset + channel] = color[channel];
  }

  #offsetOf(x: number, y: number): number {
    return (y * this.width + x) * CHANNELS;
  }
}
