// One view of the map, on two canvases, so that what moves every frame does not repaint what stays still.
import type { Camera } from "./camera.js";
import { drawCursor, drawEnds } from "./figures.js";
import { drawGridLines, drawJumpPoints, drawRoute } from "./lines.js";
import { Memo } from "./memo.js";
import type { Picture } from "./picture.js";
import { Raster } from "./raster.js";
import { contextOf, wipe } from "./surface.js";

export class Pane {
  readonly #ground = contextOf(document.createElement("canvas"));
  readonly #figures = contextOf(document.createElement("canvas"));
  readonly #raster = new Raster();
  readonly #memo = new Memo();

  constructor(element: HTMLElement) {
    element.prepend(this.#ground.canvas, this.#figures.canvas);
  }

  draw(camera: Camera, picture: Picture): void {
    const { centre, scale, viewport } = camera;
    const { scene, route, replay, step } = picture;
    if (this.#memo.isNew(centre, scale, viewport, devicePixelRatio, scene.revision, route, replay, step)) {
      wipe(this.#ground, viewport);
      this.#raster.draw(this.#ground, camera, picture);
      for (const draw of [drawGridLines, drawJumpPoints, drawRoute]) draw(this.#ground, camera, picture);
    }
    wipe(this.#figures, viewport);
    for (const draw of [drawEnds, drawCursor]) draw(this.#figures, camera, picture);
  }
}
