// Which part of the map is in view. Screen positions are CSS pixels from the top-left corner of a pane.
import type { Point, Rect } from "leapgrid";
import { clamp, type Size } from "../model/geometry.js";

const FIT_MARGIN = 14;
const MAX_SCALE = 96;
/** How much smaller than the view the map may be made. */
const MIN_SHARE_OF_FIT = 0.5;

export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  viewport: Size = { width: 1, height: 1 };
  /** The point of the map at the middle of the view. */
  centre: Point = { x: 0, y: 0 };
  #map: Size = { width: 1, height: 1 };
  /** Until the user moves it, the camera keeps the whole map in view. */
  #isFitted = true;

  resize(viewport: Size): void {
    this.viewport = viewport;
    if (this.#isFitted) this.fit();
  }

  fit(map: Size = this.#map): void {
    this.#map = map;
    this.#isFitted = true;
    this.scale = this.#fittingScale();
    this.centre = { x: map.width / 2, y: map.height / 2 };
  }

  /** Slides the map by a number of pixels. Some of it always stays in view. */
  pan(across: number, down: number): void {
    this.#isFitted = false;
    this.centre = {
      x: clamp(this.centre.x - across / this.scale, 0, this.#map.width),
      y: clamp(this.centre.y - down / this.scale, 0, this.#map.height),
    };
  }

  /** Zooms, and keeps what is under `anchor` there. */
  zoom(factor: number, anchor: Point = this.toScreen(this.centre)): void {
    const held = this.#toMap(anchor);
    this.scale = clamp(this.scale * factor, this.#fittingScale() * MIN_SHARE_OF_FIT, MAX_SCALE);
    const moved = this.toScreen(held);
    this.pan(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** Pans no further than it takes to bring `cell` into view. */
  reveal(cell: Point): void {
    const { x, y } = this.middleOf(cell);
    const across = clamp(x, FIT_MARGIN, this.viewport.width - FIT_MARGIN) - x;
    const down = clamp(y, FIT_MARGIN, this.viewport.height - FIT_MARGIN) - y;
    if (across !== 0 || down !== 0) this.pan(across, down);
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.scale + this.viewport.width / 2,
      y: (y - this.centre.y) * this.scale + this.viewport.height / 2,
    };
  }

  /** Where on screen the middle of a cell is, or of a larger square whose top-left cell it is. */
  middleOf({ x, y }: Point, size = 1): Point {
    return this.toScreen({ x: x + size / 2, y: y + size / 2 });
  }

  /** The cell under a screen position, which may be off the map. */
  cellUnder(position: Point): Point {
    const { x, y } = this.#toMap(position);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  visibleCells(): Rect {
    const first = this.cellUnder({ x: 0, y: 0 });
    const last = this.cellUnder({ x: this.viewport.width, y: this.viewport.height });
    const x = Math.max(first.x, 0);
    const y = Math.max(first.y, 0);
    return {
      x,
      y,
      width: Math.min(last.x + 1, this.#map.width) - x,
      height: Math.min(last.y + 1, this.#map.height) - y,
    };
  }

  #toMap({ x, y }: Point): Point {
    return {
      x: (x - this.viewport.width / 2) / this.scale + this.centre.x,
      y: (y - this.viewport.height / 2) / this.scale + this.centre.y,
    };
  }

  #fittingScale(): number {
    const scaleFor = (side: keyof Size): number => Math.max(this.viewport[side] - 2 * FIT_MARGIN, 1) / this.#map[side];
    return Math.min(scaleFor("width"), scaleFor("height"), MAX_SCALE);
  }
}
