// What is drawn over the cells at the screen's own resolution: grid lines, arrows, scattered expansions and the route.
import type { Point } from "leapgrid";
import { cellAt, clamp, distanceBetween } from "../model/geometry.js";
import { WALL_SHADE } from "../model/shades.js";
import type { Camera } from "./camera.js";
import { COLOURS } from "./palette.js";
import type { Picture } from "./picture.js";
import { fillSquare, strokePath } from "./surface.js";

const GRID_LINE_MIN_SCALE = 10;
const MIN_DOT_PIXELS = 3;
const MAX_DOTS = 12_000;
const ARROW = { spacing: 20, reach: 4.5, head: 3, width: 1.25 };
const ROUTE = { share: 0.3, minWidth: 2.5, maxWidth: 8, outline: 2.5 };
/** Closer waypoints are merged: a large maze has tens of thousands. */
const MIN_SEGMENT_PIXELS = 2;

export function drawGridLines(context: CanvasRenderingContext2D, camera: Camera): void {
  if (camera.scale < GRID_LINE_MIN_SCALE) return;
  const cells = camera.visibleCells();
  const { x, y } = camera.toScreen(cells);
  const { scale } = camera;
  context.fillStyle = COLOURS.gridLine;
  for (let column = 1; column < cells.width; column++) {
    context.fillRect(Math.round(x + column * scale), y, 1, cells.height * scale);
  }
  for (let row = 1; row < cells.height; row++) {
    context.fillRect(x, Math.round(y + row * scale), cells.width * scale, 1);
  }
}

/** The flow field's direction at as many cells as there is room for. */
export function drawArrows(context: CanvasRenderingContext2D, camera: Camera, { scene, field }: Picture): void {
  if (field === null) return;
  const cells = camera.visibleCells();
  const stride = Math.ceil(ARROW.spacing / camera.scale);
  const firstAfter = (edge: number): number => Math.round(edge / stride) * stride + Math.floor(stride / 2);
  context.beginPath();
  for (let y = firstAfter(cells.y); y < cells.y + cells.height; y += stride) {
    for (let x = firstAfter(cells.x); x < cells.x + cells.width; x += stride) {
      const cell = y * scene.map.width + x;
      if (field.nextIndex[cell] < 0 || scene.shades[cell] === WALL_SHADE) continue;
      const next = cellAt(field.nextIndex[cell], scene.map.width);
      traceArrow(context, camera.middleOf({ x, y }), Math.atan2(next.y - y, next.x - x));
    }
  }
  strokePath(context, ARROW.width, COLOURS.arrow);
}

function traceArrow(context: CanvasRenderingContext2D, middle: Point, angle: number): void {
  const at = (ahead: number, aside: number): [number, number] => [
    middle.x + ahead * Math.cos(angle) - aside * Math.sin(angle),
    middle.y + ahead * Math.sin(angle) + aside * Math.cos(angle),
  ];
  const { reach, head } = ARROW;
  context.moveTo(...at(-reach, 0));
  context.lineTo(...at(reach, 0));
  context.moveTo(...at(reach - head, -head));
  context.lineTo(...at(reach, 0));
  context.lineTo(...at(reach - head, head));
}

/** Jump point search expands a few cells far apart, which a tint alone would not show. */
export function drawJumpPoints(context: CanvasRenderingContext2D, camera: Camera, picture: Picture): void {
  const { scene, route, replay, step } = picture;
  if (replay === null || route?.algorithm !== "jps" || replay.order.length > MAX_DOTS) return;
  context.fillStyle = COLOURS.forward;
  for (const cell of replay.order.subarray(0, step)) {
    fillSquare(context, camera.middleOf(cellAt(cell, scene.map.width)), Math.max(camera.scale, MIN_DOT_PIXELS));
  }
}

export function drawRoute(context: CanvasRenderingContext2D, camera: Camera, picture: Picture): void {
  const { scene, route, replay, step } = picture;
  if (route === null || step < (replay?.order.length ?? 0)) return;
  const { unitSize } = scene.settings;
  const points = Array.from(route.waypoints, (cell) => camera.middleOf(cellAt(cell, scene.map.width), unitSize));
  let [from] = points;
  context.beginPath();
  context.moveTo(from.x, from.y);
  for (const to of points) {
    if (distanceBetween(from, to) < MIN_SEGMENT_PIXELS) continue;
    if (isOutOfView(from, to, camera)) context.moveTo(to.x, to.y);
    else context.lineTo(to.x, to.y);
    from = to;
  }
  const width = clamp(camera.scale * ROUTE.share, ROUTE.minWidth, ROUTE.maxWidth);
  context.lineCap = "round";
  context.lineJoin = "round";
  if (unitSize > 1) strokePath(context, unitSize * camera.scale, COLOURS.footprint);
  strokePath(context, width + ROUTE.outline, COLOURS.outline);
  strokePath(context, width, COLOURS.route);
}

function isOutOfView(from: Point, to: Point, { viewport }: Camera): boolean {
  const isBeyond = (a: number, b: number, side: number): boolean => Math.max(a, b) < 0 || Math.min(a, b) > side;
  return isBeyond(from.x, to.x, viewport.width) || isBeyond(from.y, to.y, viewport.height);
}
