import type { Rect } from "../index.js";
import type { Random } from "./random.js";
import { createSketch, OPEN, paint, type Sketch, WALL } from "./sketch.js";

/** A depth-first maze: square rooms behind one-cell walls, with exactly one way between any two rooms. */
export function drawMaze(width: number, height: number, corridorWidth: number, random: Random): Sketch {
  const sketch = createSketch(width, height, WALL);
  const pitch = corridorWidth + 1;
  const countRooms = (side: number): number => Math.max(1, Math.floor((side + 1) / pitch));
  const columns = countRooms(width);
  const rows = countRooms(height);

  // The last column and row of rooms stretch to the edge, so the maze fills any size.
  const areaSpanning = (firstRoom: number, lastRoom: number): Rect => {
    const x = (firstRoom % columns) * pitch;
    const y = Math.floor(firstRoom / columns) * pitch;
    const column = lastRoom % columns;
    const row = Math.floor(lastRoom / columns);
    const right = column === columns - 1 ? width : column * pitch + corridorWidth;
    const bottom = row === rows - 1 ? height : row * pitch + corridorWidth;
    return { x, y, width: right - x, height: bottom - y };
  };

  const visited = new Uint8Array(columns * rows);
  const unvisitedBeside = (room: number): number[] => {
    const rooms: number[] = [];
    if (room >= columns && !visited[room - columns]) rooms.push(room - columns);
    if (room % columns > 0 && !visited[room - 1]) rooms.push(room - 1);
    if (room + columns < visited.length && !visited[room + columns]) rooms.push(room + columns);
    if (room % columns < columns - 1 && !visited[room + 1]) rooms.push(room + 1);
    return rooms;
  };

  paint(sketch, areaSpanning(0, 0), OPEN);
  visited[0] = 1;
  for (const trail = [0]; trail.length > 0; ) {
    const room = trail[trail.length - 1];
    const choices = unvisitedBeside(room);
    if (choices.length === 0) {
      trail.pop();
      continue;
    }
    const next = choices[random(choices.length)];
    paint(sketch, areaSpanning(Math.min(room, next), Math.max(room, next)), OPEN);
    visited[next] = 1;
    trail.push(next);
  }
  return sketch;
}
