import type { Grid, Path, Point } from "../index.js";
import { checkGrid, checkPath } from "./arguments.js";
import { CellTable } from "./cell-table.js";
import { rasterize } from "./line.js";

const MAX_DIGIT = 9;

/**
 * The grid as lines of text: `.` for cost 1, `#` for a wall or an obstacle, and the nearest digit from 1 to 9 for any
 * other cost. A path is drawn along its waypoints, as `S`, `*` and `G`, and breaks off at each link.
 */
export function toText(grid: Grid, path: Path | null = null): string {
  checkGrid(grid);
  checkPath(grid, path);
  const table = new CellTable(grid);
  const characters = new Uint8Array(table.size).map((_, cell) => toCharacter(table, cell).charCodeAt(0));
  const mark = (point: Point, character: string): void => {
    characters[table.cellOf(point)] = character.charCodeAt(0);
  };
  if (path !== null) {
    const line = path.legs.flatMap(rasterize);
    for (const point of line) mark(point, "*");
    mark(line[line.length - 1], "G");
    mark(line[0], "S");
  }
  const text = new TextDecoder().decode(characters);
  return Array.from({ length: grid.height }, (_, row) => text.slice(row * grid.width, (row + 1) * grid.width)).join(
    "\n",
  );
}

function toCharacter(table: CellTable, cell: number): string {
  if (table.isBlocked(cell)) return "#";
  const cost = table.getCost(cell);
  return cost === 1 ? "." : String(Math.min(Math.max(Math.round(cost), 1), MAX_DIGIT));
}
