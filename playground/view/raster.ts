// Colours the cells in view, a pixel each. From afar it samples them, so its time follows the screen, not the map.
import type { Rect } from "leapgrid";
import { SHADE_COUNT, WALL_SHADE } from "../model/shades.js";
import type { Replay } from "../worker/replay.js";
import type { Camera } from "./camera.js";
import { Memo } from "./memo.js";
import { PIXELS, RAMP_LENGTH, Tint } from "./palette.js";
import type { Picture } from "./picture.js";
import { contextOf } from "./surface.js";

const MAX_SAMPLES = 2 ** 20;
/** Below this many pixels to a sample, unsmoothed samples would come out visibly uneven. */
const CRISP_PIXELS = 2;

export class Raster {
  readonly #context = contextOf(document.createElement("canvas"));
  readonly #memo = new Memo();
  #image = new ImageData(1, 1);

  draw(target: CanvasRenderingContext2D, camera: Camera, picture: Picture): void {
    const { x, y, width, height } = camera.visibleCells();
    if (width < 1 || height < 1) return;
    const stride = Math.max(
      Math.ceil(Math.sqrt((width * height) / MAX_SAMPLES)),
      Math.round(1 / (camera.scale * devicePixelRatio)),
    );
    // Samples keep to multiples of the stride, or the picture would shimmer as it is panned.
    const left = x - (x % stride);
    const top = y - (y % stride);
    const columns = Math.ceil((x + width - left) / stride);
    const rows = Math.ceil((y + height - top) / stride);
    const { scene, replay, step, field } = picture;
    if (this.#memo.isNew(left, top, columns, rows, stride, scene.revision, replay, step, field)) {
      this.#sample(picture, { x: left, y: top, width: columns, height: rows }, stride);
    }
    const corner = camera.toScreen({ x: left, y: top });
    const side = stride * camera.scale;
    target.imageSmoothingEnabled = side * devicePixelRatio < CRISP_PIXELS;
    target.drawImage(this.#context.canvas, corner.x, corner.y, columns * side, rows * side);
  }

  /** `area` starts at a cell, and its size is in samples. */
  #sample({ scene, replay, step, field }: Picture, area: Rect, stride: number): void {
    if (this.#image.width !== area.width || this.#image.height !== area.height) {
      this.#image = new ImageData(area.width, area.height);
      Object.assign(this.#context.canvas, { width: area.width, height: area.height });
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    const { shades } = scene;
    const { width, height } = scene.map;
    for (let row = 0, pixel = 0; row < area.height; row++) {
      const y = area.y + row * stride;
      for (let column = 0; column < area.width; column++, pixel++) {
        const x = area.x + column * stride;
        const cell = y * width + x;
        let shade = shades[cell];
        // A wall that crosses the sample's square crosses its diagonal, so thin walls stay whole.
        for (let offset = Math.min(stride, width - x, height - y) - 1; offset > 0; offset--) {
          if (shades[cell + offset * (width + 1)] === WALL_SHADE) shade = WALL_SHADE;
        }
        let tint = Tint.none;
        if (field !== null && field.bands[cell] > 0) tint = Tint.bands + field.bands[cell] - 1;
        else if (replay !== null) tint = searchTint(replay, step, cell);
        pixels[pixel] = PIXELS[tint * SHADE_COUNT + shade];
      }
    }
    for (const cell of scene.obstacles) {
      const column = Math.floor(((cell % width) - area.x) / stride);
      const row = Math.floor((cell / width - area.y) / stride);
      if (column < 0 || column >= area.width || row < 0 || row >= area.height) continue;
      pixels[row * area.width + column] = PIXELS[Tint.obstacle * SHADE_COUNT + shades[cell]];
    }
    this.#context.putImageData(this.#image, 0, 0);
  }
}

function searchTint({ order, expandedAt, openedAt }: Replay, step: number, cell: number): number {
  const expanded = expandedAt[cell];
  if (expanded !== 0 && Math.abs(expanded) <= step) {
    const ramp = expanded > 0 ? Tint.forwardRamp : Tint.backwardRamp;
    return ramp + Math.floor(((Math.abs(expanded) - 1) * RAMP_LENGTH) / order.length);
  }
  const opened = openedAt[cell];
  if (opened === 0 || Math.abs(opened) > step) return Tint.none;
  return opened > 0 ? Tint.forwardOpen : Tint.backwardOpen;
}
