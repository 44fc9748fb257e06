// The tool in hand and the cell it is over, which the pointer and the keyboard share.
import type { Point, Rect } from "leapgrid";
import { brushAt, type Paint } from "../model/strokes.js";
import type { Scene } from "../scene/scene.js";

type Tool = Paint | "pan";

export class Hand {
  tool: Tool = "wall";
  brushSize = 1;
  /** `null` while neither the pointer nor the keyboard is on the map. */
  cell: Point | null = null;

  /** The cells that the tool would touch. */
  get reach(): Rect | null {
    return this.cell && brushAt(this.cell, this.tool === "pan" ? 1 : this.brushSize);
  }

  /** Begins a stroke, if the tool is one that paints. */
  press(scene: Scene, cell: Point): void {
    if (this.tool !== "pan") scene.beginStroke({ paint: this.tool, size: this.brushSize }, cell);
  }
}
