// Canvas chores.
import type { Point } from "leapgrid";
import type { Size } from "../model/geometry.js";

const FULL_TURN = 2 * Math.PI;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/** Clears a canvas, gives it a pixel for each of the screen's, and sets its units to CSS pixels. */
export function wipe(context: CanvasRenderingContext2D, viewport: Size): void {
  const { canvas } = context;
  const width = Math.round(viewport.width * devicePixelRatio);
  const height = Math.round(viewport.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, viewport.width, viewport.height);
}

export function fillDisc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.fill();
}

/** A square in the present fill style, round its middle. */
export function fillSquare(context: CanvasRenderingContext2D, { x, y }: Point, side: number): void {
  context.fillRect(x - side / 2, y - side / 2, side, side);
}

export function strokePath(context: CanvasRenderingContext2D, width: number, colour: string): void {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}
