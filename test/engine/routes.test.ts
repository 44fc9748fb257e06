// Lockstep games rely on routes, not only on costs. A change here must be deliberate, and go in the changelog.
import { expect, test } from "vitest";
import { type DiagonalName, type FindPathOptions, Grid } from "../../bindings/index.js";

const ROOMS = `
  ......#.......
  ......#..##...
  ..#......##...
  ..#...#.......
  ......#....#..
  ......#....#..`;
const MARSH = ROOMS.replaceAll("##", "44").replace(/#(?=\.\.\.\.#)/g, "3");

function route(text, diagonal: DiagonalName, options: FindPathOptions) {
  const path = Grid.fromText(text, { diagonal, engine: "wasm" }).findPath({ x: 0, y: 5 }, { x: 13, y: 0 }, options);
  return path.waypoints.map(({ x, y }) => `${x},${y}`).join(" ");
}

test("ties break as they always have", () => {
  expect({
    jps: route(ROOMS, "both-open", {}),
    jpsOneOpen: route(ROOMS, "one-open", {}),
    jpsAlways: route(ROOMS, "always", {}),
    jpsNever: route(ROOMS, "never", {}),
    astar: route(ROOMS, "both-open", { algorithm: "astar" }),
    dijkstra: route(ROOMS, "both-open", { algorithm: "dijkstra" }),
    bidirectional: route(ROOMS, "both-open", { algorithm: "bidirectional" }),
    bfs: route(ROOMS, "never", { algorithm: "bfs" }),
    weighted: route(MARSH, "both-open", {}),
    inflated: route(MARSH, "both-open", { weight: 2 }),
    smoothed: route(ROOMS, "both-open", { smooth: true }),
  }).toMatchInlineSnapshot(`
    {
      "astar": "0,5 1,4 3,4 5,2 7,2 8,1 8,0 13,0",
      "bfs": "0,5 2,5 2,4 3,4 3,2 7,2 7,0 13,0",
      "bidirectional": "0,5 1,4 3,4 5,2 7,2 7,1 8,0 13,0",
      "dijkstra": "0,5 1,4 3,4 5,2 7,2 8,1 8,0 13,0",
      "inflated": "0,5 1,4 3,4 5,2 7,2 9,0 13,0",
      "jps": "0,5 1,4 3,4 5,2 7,2 8,1 8,0 13,0",
      "jpsAlways": "0,5 1,4 2,4 4,2 6,2 8,0 13,0",
      "jpsNever": "0,5 0,4 3,4 3,2 7,2 7,0 13,0",
      "jpsOneOpen": "0,5 1,4 2,4 4,2 6,2 8,0 13,0",
      "smoothed": "0,5 2,4 5,2 7,2 8,0 13,0",
      "weighted": "0,5 1,4 3,4 5,2 7,2 9,0 13,0",
    }
  `);
});
