import { describe, expect, test } from "vitest";
import { Grid, type GridEdit } from "../../bindings/index.js";
import { at, ENGINES, untyped } from "./support.js";

function record(grid: Grid) {
  const edits: GridEdit[] = [];
  return { edits, stop: grid.onEdit((edit) => edits.push(edit)) };
}

describe.each(ENGINES)("onEdit on the %s engine", (engine) => {
  test("repeating the edits on a copy gives the same grid", () => {
    const grid = new Grid(20, 20, { engine, origin: at(-3, 5) });
    const copy = grid.clone();
    const { edits } = record(grid);
    const rect = { x: 0, y: 6, width: 2, height: 15 };
    grid.fill(rect, Infinity);
    rect.x = 9;
    grid.setBlocked(-3, 5, true);
    grid.prepare({ maxBytes: 7000, onProgress: (done) => done === 1 && grid.setCost(4, 7, 2.5) });
    for (const { method, args } of structuredClone(edits)) Reflect.apply(copy[method], copy, args);
    expect(edits.map(({ method }) => method)).toEqual(["fill", "setBlocked", "prepare", "setCost"]);
    expect(copy.serialize()).toEqual(grid.serialize());
  });

  test("a refused edit, and one after stopping, go untold", () => {
    const grid = new Grid(2, 2, { engine });
    const { edits, stop } = record(grid);
    expect(() => grid.setCost(0, 0, -1)).toThrow(RangeError);
    stop();
    grid.setCost(0, 0, 2);
    expect(edits).toEqual([]);
  });

  test("dispose is told once", () => {
    const grid = new Grid(2, 2, { engine });
    const { edits } = record(grid);
    grid.dispose();
    grid.dispose();
    expect(edits).toEqual([{ method: "dispose", args: [] }]);
    expect(() => record(grid)).toThrow("disposed");
  });
});

test("listeners run in order, unless one asks to be first", () => {
  const grid = new Grid(2, 2);
  const heard: string[] = [];
  const stop = grid.onEdit(() => [heard.push("once"), stop()]);
  grid.onEdit(() => heard.push("last"));
  grid.onEdit(() => heard.push("first"), { first: true });
  grid.setBlocked(0, 0, true);
  grid.setBlocked(0, 0, false);
  expect(heard).toEqual(["first", "once", "last", "first", "last"]);
});

test("a listener must be a function", () => {
  expect(() => new Grid(2, 2).onEdit(untyped("edit"))).toThrow('listener must be a function, but is "edit"');
});
