// The grids, and all that the page can ask of them.
import { transfer } from "comlink";
import { type DiagonalName, Grid } from "leapgrid";
import type { Recipe } from "../model/settings.js";
import { PAINTS, type Stroke, spansOf } from "../model/strokes.js";
import { chooseEnds } from "./ends.js";
import { type Field, type FieldQuery, findField } from "./field.js";
import { type FileRequest, readFiles } from "./files.js";
import { generate } from "./generated.js";
import { type Replay, toReplay } from "./replay.js";
import { findRoute, type Outcome, type Query, search } from "./route.js";
import { type MapSurvey, surveyCells } from "./survey.js";

export class Workbench {
  /** The map as it was loaded. Patrols walk on it, and nothing is drawn on it. */
  #source = new Grid(1, 1);
  #tick: (() => void) | undefined;
  #obstacles = new Set<number>();
  #drawn = this.#source.clone();
  /** A prepared twin of `#drawn`, so that one lane can search with the data and the other without. */
  #prepared: Grid | null = null;
  #onProgress: ((share: number) => void) | undefined;

  watchPreparation(onProgress: (share: number) => void): void {
    this.#onProgress = onProgress;
  }

  generate(recipe: Recipe): MapSurvey {
    const { grid, start, goal, tick } = generate(recipe);
    return { ...this.#load(grid, tick), origin: grid.origin, ends: { start, goal }, file: null };
  }

  open(request: FileRequest): MapSurvey {
    const { grid, origin, file } = readFiles(request);
    return { ...this.#load(grid), origin, ends: chooseEnds(grid), file };
  }

  /** Starts again from the map as it was loaded. */
  redraw(diagonal: DiagonalName, strokes: readonly Stroke[]): void {
    for (const grid of this.#copies()) grid.dispose();
    this.#drawn = this.#source.clone({ diagonal });
    this.#prepared = null;
    for (const stroke of strokes) this.paint(stroke);
  }

  paint(stroke: Stroke): void {
    for (const grid of this.#copies()) {
      for (const span of spansOf(stroke, grid)) grid.fill(span, PAINTS[stroke.paint]);
    }
  }

  /** Returns where the obstacles are now. */
  movePatrols(): Int32Array {
    this.#tick?.();
    return Int32Array.from(this.#obstacles);
  }

  route(query: Query): Outcome {
    return findRoute(this.#gridFor(query), query);
  }

  replay(query: Query): Replay | null {
    const grid = this.#gridFor(query);
    const trace = search(grid, query, { trace: true })?.trace;
    return trace === undefined ? null : handOver(toReplay(trace, grid));
  }

  field(query: FieldQuery): Field {
    return handOver(findField(this.#drawn, query));
  }

  #load(grid: Grid, tick?: () => void): Omit<MapSurvey, "origin" | "ends" | "file"> {
    const cells = surveyCells(grid);
    this.#source.dispose();
    this.#source = grid;
    this.#tick = tick;
    this.#obstacles = new Set(cells.obstacles);
    grid.onEdit((edit) => {
      if (edit.method === "setBlocked") this.#copyObstacle(...edit.args);
    });
    this.redraw(this.#drawn.diagonal, []);
    return { ...cells, hasPatrols: tick !== undefined };
  }

  #copyObstacle(x: number, y: number, isBlocked: boolean): void {
    const index = y * this.#source.width + x;
    if (isBlocked) this.#obstacles.add(index);
    else this.#obstacles.delete(index);
    for (const grid of this.#copies()) grid.setBlocked(x, y, isBlocked);
  }

  #gridFor({ prepare }: Query): Grid {
    if (!prepare) return this.#drawn;
    if (this.#prepared === null) {
      this.#prepared = this.#drawn.clone();
      this.#prepared.prepare({ onProgress: this.#onProgress });
    }
    return this.#prepared;
  }

  #copies(): Grid[] {
    return this.#prepared === null ? [this.#drawn] : [this.#drawn, this.#prepared];
  }
}

/** Moves an answer's typed arrays to the page instead of copying them. */
function handOver<Answer extends object>(answer: Answer): Answer {
  const buffers = Object.values(answer).flatMap((value) => (ArrayBuffer.isView(value) ? [value.buffer] : []));
  return transfer(answer, buffers);
}
