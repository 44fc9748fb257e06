// What moves from frame to frame: the ends and the cursor.
import { clamp, END_NAMES } from "../scene/geometry.js";
import type { Camera } from "./camera.js";
import { COLOURS } from "./palette.js";
import type { Picture } from "./picture.js";
import { fillDisc, strokePath } from "./surface.js";

const MARKER = { share: 0.45, minRadius: 10, maxRadius: 24, outline: 2, letterShare: 1.2 };
const MARKER_LETTERS = { start: "S", goal: "G" };
const CURSOR = { minSide: 6, width: 1.5, outline: 3.5 };

export function markerRadius({ scale }: Camera): number {
  return clamp(scale * MARKER.share, MARKER.minRadius, MARKER.maxRadius);
}

export function drawEnds(context: CanvasRenderingContext2D, camera: Camera, { scene }: Picture): void {
  const radius = markerRadius(camera);
  context.font = `700 ${radius * MARKER.letterShare}px Inter, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  for (const name of END_NAMES) {
    const middle = camera.middleOf(scene.ends[name]);
    fillDisc(context, middle, radius + MARKER.outline, COLOURS.outline);
    fillDisc(context, middle, radius, COLOURS[name]);
    const letter = MARKER_LETTERS[name];
    context.fillStyle = COLOURS.outline;
    context.fillText(letter, middle.x, middle.y + context.measureText(letter).actualBoundingBoxAscent / 2);
  }
}

export function drawCursor(context: CanvasRenderingContext2D, camera: Camera, { cursor }: Picture): void {
  if (cursor === null) return;
  const { x, y } = camera.toScreen({ x: cursor.x + cursor.width / 2, y: cursor.y + cursor.height / 2 });
  const side = Math.max(cursor.width * camera.scale, CURSOR.minSide);
  context.beginPath();
  context.rect(x - side / 2, y - side / 2, side, side);
  strokePath(context, CURSOR.outline, COLOURS.outline);
  strokePath(context, CURSOR.width, COLOURS.cursor);
}
