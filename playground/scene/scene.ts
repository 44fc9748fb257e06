// What is on show: a map, what was drawn on it, its ends and the settings. It keeps the worker's grid in step.
import type { Remote } from "comlink";
import type { Point } from "leapgrid";
import { clampCell, type EndName, type Ends, isSameCell } from "../model/geometry.js";
import type { Settings } from "../model/settings.js";
import { shadeOf } from "../model/shades.js";
import { PAINTS, type Stroke, spansOf } from "../model/strokes.js";
import type { MapSurvey } from "../worker/survey.js";
import type { Workbench } from "../worker/workbench.js";
import type { LinkedScene } from "./link.js";
import { findRoom } from "./room.js";

const NO_MAP: MapSurvey = {
  width: 0,
  height: 0,
  origin: { x: 0, y: 0 },
  ends: { start: { x: 0, y: 0 }, goal: { x: 0, y: 0 } },
  shades: new Uint8Array(),
  obstacles: new Int32Array(),
  hasPatrols: false,
  file: null,
};

/** Fires `change` after every change, and `map` before that when the map is a new one. */
export class Scene extends EventTarget {
  settings: Settings;
  map = NO_MAP;
  ends: Ends = NO_MAP.ends;
  strokes: Stroke[] = [];
  /** The map's shades with the strokes on top. */
  shades = NO_MAP.shades;
  obstacles = NO_MAP.obstacles;
  /** Goes up whenever the worker's grid changes. */
  revision = 0;
  /** Whether a stroke or a drag is under way. */
  isEditing = false;
  /** Whether another map is on its way. */
  isLoading = false;

  readonly #workbench: Remote<Workbench>;

  constructor(workbench: Remote<Workbench>, settings: Settings) {
    super();
    this.#workbench = workbench;
    this.settings = settings;
  }

  get hasMap(): boolean {
    return this.map !== NO_MAP;
  }

  /** Shows the map that the worker has just loaded. */
  show(map: MapSurvey, { ends, strokes }: Omit<LinkedScene, "settings"> = { ends: {}, strokes: [] }): void {
    this.map = map;
    this.ends = { ...this.#withRoom(map.ends, map.shades), ...ends };
    this.obstacles = map.obstacles;
    this.isEditing = false;
    this.dispatchEvent(new Event("map"));
    this.#redraw([...strokes]);
  }

  change(change: Partial<Settings>): void {
    const { diagonal, unitSize } = this.settings;
    this.settings = { ...this.settings, ...change };
    if (this.settings.unitSize > unitSize) this.ends = this.#withRoom(this.ends, this.shades);
    if (this.hasMap && this.settings.diagonal !== diagonal) this.#redraw(this.strokes);
    else this.#announce();
  }

  moveEnd(name: EndName, cell: Point): void {
    const overhang = this.settings.unitSize - 1;
    const positions = { width: this.map.width - overhang, height: this.map.height - overhang };
    this.ends = { ...this.ends, [name]: clampCell(cell, positions) };
    this.#announce();
  }

  setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
    this.#announce();
  }

  setLoading(isLoading: boolean): void {
    this.isLoading = isLoading;
    this.#announce();
  }

  beginStroke(brush: Omit<Stroke, "points">, cell: Point): void {
    const stroke = { ...brush, points: [clampCell(cell, this.map)] };
    this.strokes.push(stroke);
    this.isEditing = true;
    this.#paint(stroke);
  }

  extendStroke(cell: Point): void {
    const stroke = this.strokes.at(-1);
    if (stroke === undefined || !this.isEditing) return;
    const from = stroke.points[stroke.points.length - 1];
    const to = clampCell(cell, this.map);
    if (isSameCell(from, to)) return;
    stroke.points.push(to);
    this.#paint({ ...stroke, points: [from, to] });
  }

  undo(): void {
    if (this.strokes.length > 0 && !this.isEditing) this.#redraw(this.strokes.slice(0, -1));
  }

  clearDrawing(): void {
    this.#redraw([]);
  }

  /** Has the worker drop its prepared data, so that the next search that asks for it prepares afresh. */
  prepareAgain(): void {
    this.#redraw(this.strokes);
  }

  async movePatrols(): Promise<void> {
    const { map } = this;
    const obstacles = await this.#workbench.movePatrols();
    if (map !== this.map) return;
    this.obstacles = obstacles;
    this.#revise();
  }

  #withRoom({ start, goal }: Ends, shades: Uint8Array): Ends {
    const move = (end: Point): Point => findRoom(end, this.settings.unitSize, shades, this.map);
    return { start: move(start), goal: move(goal) };
  }

  #paint(stroke: Stroke): void {
    this.#shade(stroke);
    this.#workbench.paint(stroke);
    this.#revise();
  }

  #redraw(strokes: Stroke[]): void {
    this.strokes = strokes;
    this.shades = this.map.shades.slice();
    for (const stroke of strokes) this.#shade(stroke);
    this.#workbench.redraw(this.settings.diagonal, strokes);
    this.#revise();
  }

  #shade(stroke: Stroke): void {
    const shade = shadeOf(PAINTS[stroke.paint]);
    for (const { x, y, width } of spansOf(stroke, this.map)) {
      const first = y * this.map.width + x;
      this.shades.fill(shade, first, first + width);
    }
  }

  #revise(): void {
    this.revision++;
    this.#announce();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
