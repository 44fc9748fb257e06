import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at, costsOf, ENGINES, untyped } from "./support.js";

const WALL = Infinity;

describe.each(ENGINES)("making a grid on the %s engine", (engine) => {
  test("a new grid is open", () => {
    const grid = new Grid(3, 2, { engine });
    expect({ ...grid }).toEqual({
      width: 3,
      height: 2,
      origin: at(0, 0),
      diagonal: "both-open",
      diagonalCost: Math.SQRT2,
      engine,
    });
    expect(costsOf(grid).flat()).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test("a new grid gives the cost option a 0 for every cell", () => {
    expect(costsOf(new Grid(1, 2, { engine, cost: (value, _, y) => value + y + 2 }))).toEqual([[2], [3]]);
    expect(costsOf(new Grid(1, 2, { engine, cost: { 0: 5 } }))).toEqual([[5], [5]]);
  });

  test("a matrix is read as rows of numbers or booleans", () => {
    const grid = Grid.fromMatrix<number | boolean>([[0, 1], [true, false], Uint8Array.of(1, 1)], { engine });
    expect(costsOf(grid).flat()).toEqual([1, WALL, WALL, 1, WALL, WALL]);
  });

  test.each([2, -1, 0.5, 256, Number.NaN, "0", null, undefined])("the value %s points to the cost option", (value) => {
    expect(() => Grid.fromMatrix([[0, value]], { engine, origin: at(4, 9) })).toThrow(/Cell \(5, 9\).*cost option/);
  });

  test.each([Uint8Array, Int16Array, Uint32Array, Float32Array, Array])("a flat list is row-major: %o", (List) => {
    const data = (List as typeof Uint8Array).from([0, 0, 1, 1, 0, 0]);
    expect(costsOf(Grid.fromArray(data, 3, 2, { engine }))[1]).toEqual([WALL, 1, 1]);
    expect([...data]).toEqual([0, 0, 1, 1, 0, 0]);
  });

  test("a table makes each unlisted value a wall", () => {
    const cost = { 0: 1, 300: 2, "-1": 3, 0.5: 4, grass: 5, true: 6, g: 7 };
    const values = [0, 300, -1, 0.5, "grass", true, "g", "0", 300n, 7, "constructor", undefined];
    const grid = Grid.fromArray(values, values.length, 1, { engine, cost });
    expect(costsOf(grid)).toEqual([[1, 2, 3, 4, 5, 6, 7, 1, 2, WALL, WALL, WALL]]);
  });

  test("strings are rows of characters, emoji included", () => {
    const grid = Grid.fromMatrix([".~T", "🌲.█"], { engine, cost: { ".": 1, "~": 3, "🌲": 4, "█": 5 } });
    expect(costsOf(grid).flat()).toEqual([1, 3, WALL, 4, 1, 5]);
  });

  test("a cost function gets each value with the grid's coordinates", () => {
    const calls: number[][] = [];
    const cost = (...call: number[]): number => calls.push(call);
    const grid = Grid.fromArray(Uint8Array.of(7, 8), 1, 2, { engine, origin: at(-3, 10), cost });
    expect(calls.flat()).toEqual([7, -3, 10, 8, -3, 11]);
    expect(costsOf(grid)).toEqual([[1], [2]]);
  });

  test("a cost function may build and search other grids", () => {
    const cost = (_: number, x: number, y: number): number =>
      new Grid(300, 300, { engine }).findPath(at(0, 0), at(1 + x + 3 * y, 0))?.cost ?? WALL;
    expect(costsOf(new Grid(3, 2, { engine, cost })).flat()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("a cost function's error reaches the caller", () => {
    const cost = (): number => {
      throw new SyntaxError("no such tile");
    };
    expect(() => new Grid(2, 2, { engine, cost })).toThrow(SyntaxError);
  });

  test("a text may be indented, surrounded by blank lines and use CRLF", () => {
    const grid = Grid.fromText("\r\n  \r\n\t .#9 \r\n\t 12.\r\n  ", { engine });
    expect(costsOf(grid).flat()).toEqual([1, WALL, 9, 1, 2, 1]);
  });

  test("the cost option replaces a text's legend", () => {
    expect(costsOf(Grid.fromText("#. ", { engine, cost: { "#": 2, " ": 3 } }))).toEqual([[2, WALL, 3]]);
  });

  test("options set to undefined are absent", () => {
    const options = { engine, cost: undefined, diagonal: undefined, diagonalCost: undefined, origin: undefined };
    expect(new Grid(2, 2, options).serialize()).toEqual(new Grid(2, 2, { engine }).serialize());
  });

  test.each<[() => Grid, ErrorConstructor, RegExp]>([
    [() => new Grid(0, 1, { engine }), RangeError, /width must be an integer from 1 to 65535, but is 0/],
    [() => new Grid(1, 65_536, { engine }), RangeError, /height/],
    [() => new Grid(untyped("3"), 1, { engine }), TypeError, /width.*"3"/],
    [() => new Grid(8193, 8192, { engine }), RangeError, /up to 67108864 cells/],
    [() => Grid.fromMatrix([], { engine }), RangeError, /at least one row/],
    [() => Grid.fromMatrix(untyped("..."), { engine }), TypeError, /array of rows/],
    [() => Grid.fromMatrix(untyped([0, 1]), { engine }), TypeError, /rows\[0\]/],
    [() => Grid.fromMatrix([[0, 0], [0]], { engine }), RangeError, /row 0 has 2 cells and row 1 has 1/],
    [() => Grid.fromArray([0, 0, 0], 2, 2, { engine }), RangeError, /4 values, but has 3/],
    [() => Grid.fromText(" \n", { engine }), RangeError, /blank/],
    [() => Grid.fromText(untyped(null), { engine }), TypeError, /text must be a string/],
    [() => Grid.fromText(".0", { engine }), RangeError, /Cell \(1, 0\).*"0"/],
    [() => Grid.fromText("..\n\n..", { engine }), RangeError, /row 1 has 0/],
  ])("bad cells are refused (%#)", (make, type, message) => {
    expect(make).toThrow(type);
    expect(make).toThrow(message);
  });

  test.each<[object, ErrorConstructor, RegExp]>([
    [{ diagonals: "never" }, TypeError, /Unknown option "diagonals".*diagonal,/],
    [{ diagonal: "toString" }, RangeError, /"both-open".*but is "toString"/],
    [{ diagonal: false }, TypeError, /diagonal must be one of/],
    [{ diagonalCost: 2.1 }, RangeError, /from 1 to 2/],
    [{ diagonalCost: Number.NaN }, RangeError, /NaN/],
    [{ origin: at(0.5, 0) }, RangeError, /origin\.x/],
    [{ origin: null }, TypeError, /origin must be a point/],
    [{ engine: "gpu" }, RangeError, /"wasm", "reference"/],
    [{ cost: 3 }, TypeError, /cost must be a function/],
    [{ cost: new Map([[0, 1]]) }, TypeError, /plain object/],
    [{ cost: { 9: 0 } }, RangeError, /cost\["9"\]/],
    [{ cost: () => 0 }, RangeError, /cell \(0, 0\).*0\.01 to 65535/],
    [{ cost: () => undefined }, TypeError, /but is undefined/],
  ])("the options %o are refused", (options, type, message) => {
    const make = (): Grid => Grid.fromMatrix([[0]], { engine, ...options });
    expect(make).toThrow(type);
    expect(make).toThrow(message);
  });
});

test.each([
  ["   \n# #\n   \n", { " ": 1 }, [3, 3]],
  ["  #\r\n  #", { " ": 1 }, [3, 2]],
  ["   \n# #\n   ", (cell) => (cell === "#" ? Infinity : 1), [3, 3]],
  ["\n    # #\n       \n  ", { " ": 1 }, [3, 2]],
  ["  .#\n  .#\n    ", { ".": 1 }, [2, 2]],
])("the spaces of %j are cells only where the cost option says so", (text, cost, size) => {
  const { width, height } = Grid.fromText(text, { cost });
  expect([width, height]).toEqual(size);
});

test("a point in the place of coordinates is named as the mistake", () => {
  const grid = new Grid(2, 2);
  // @ts-expect-error: the mistake under test
  expect(() => grid.contains(at(1, 1))).toThrow("x must be a number, but is an object");
  // @ts-expect-error: the mistake under test
  expect(() => grid.setBlocked(at(1, 1), true)).toThrow(/^x must be/);
});
