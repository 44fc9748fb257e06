// What moves from frame to frame: the crowd, the ends and the cursor.
import { clamp, END_NAMES } from "../model/geometry.js";
import type { Camera } from "./camera.js";
import { COLOURS } from "./palette.js";
import type { Picture } from "./picture.js";
import { fillDisc, fillSquare, strokePath } from "./surface.js";

const MARKER = { share: 0.45, minRadius: 10, maxRadius: 24, outline: 2, letterShare: 1.2 };
const MARKER_LETTERS = { start: "S", goal: "G" };
const UNIT = { share: 0.35, minSide: 3, outline: 1.5 };
const CURSOR = { minSide: 6, width: 1.5, outline: 3.5 };

export function markerRadius({ scale }: Camera): number {
  return clamp(scale * MARKER.share, MARKER.minRadius, MARKER.maxRadius);
}

export function drawCrowd(context: CanvasRenderingContext2D, camera: Camera, { scene, crowd }: Picture): void {
  const { unitSize } = scene.settings;
  const side = Math.max(Math.sqrt(unitSize) * camera.scale * UNIT.share, UNIT.minSide);
  for (const position of crowd) {
    const middle = camera.middleOf(position, unitSize);
    context.fillStyle = COLOURS.outline;
    fillSquare(context, middle, side + UNIT.outline);
    context.fillStyle = COLOURS.unit;
    fillSquare(context, middle, side);
  }
}

export function drawEnds(context: CanvasRenderingContext2D, camera: Camera, { scene }: Picture): void {
  const { unitSize } = scene.settings;
  const radius = markerRadius(camera);
  context.font = `700 ${radius * MARKER.letterShare}px Inter, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  for (const name of END_NAMES) {
    const middle = camera.middleOf(scene.ends[name], unitSize);
    context.fillStyle = COLOURS[name];
    if (unitSize > 1) fillSquare(context, middle, unitSize * camera.scale);
    const coversMarker = unitSize > 1 && unitSize * camera.scale > 2 * radius;
    if (!coversMarker) fillDisc(context, middle, radius + MARKER.outline, COLOURS.outline);
    fillDisc(context, middle, radius, COLOURS[name]);
    const letter = MARKER_LETTERS[name];
    context.fillStyle = COLOURS.outline;
    context.fillText(letter, middle.x, middle.y + context.measureText(letter).actualBoundingBoxAscent / 2);
  }
}

export function drawCursor(context: CanvasRenderingContext2D, camera: Camera, { cursor }: Picture): void {
  if (cursor === null) return;
  const { x, y } = camera.middleOf(cursor, cursor.width);
  const side = Math.max(cursor.width * camera.scale, CURSOR.minSide);
  context.beginPath();
  context.rect(x - side / 2, y - side / 2, side, side);
  strokePath(context, CURSOR.outline, COLOURS.outline);
  strokePath(context, CURSOR.width, COLOURS.cursor);
}
