import type { Point } from "../index.js";

/** The whole coordinates nearest the straight segments through `corners`, each a neighbour of the one before. */
export function rasterize(corners: readonly Point[]): Point[] {
  const line = corners.slice(0, 1);
  for (let corner = 1; corner < corners.length; corner++) {
    const { x, y } = corners[corner - 1];
    const dx = corners[corner].x - x;
    const dy = corners[corner].y - y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= steps; step++) {
      line.push({ x: x + Math.round((dx * step) / steps), y: y + Math.round((dy * step) / steps) });
    }
  }
  return line;
}
