import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../bindings/checks/settings.js";
import { Grid } from "../../bindings/index.js";
import { Blueprint } from "../../bindings/loading/blueprint.js";
import { checksum } from "../../bindings/serialization/checksum.js";
import { encodeGrid } from "../../bindings/serialization/encode.js";
import { Offset, viewOf, WORD_BYTES } from "../../bindings/serialization/format.js";
import { seal } from "../formats/forge.js";
import { at, blockedOf, costsOf, draw, ENGINES, untyped } from "./support.js";

// Written by the first release. Every later one must read it, so it never changes.
const VERSION_1 = Uint8Array.from(
  Buffer.from(
    "TEVBUAEAAABgAAAAAwACAP////8CAAAAAAAAAAAA+D8BAAAAUEFMVBgAAAAAAAAA" +
      "AADwPwAAAAAAAPB/mpmZmZmZuT9DRUxMAgAAACQAAABPQlNUAgAAAAAEAADNuTan",
    "base64",
  ),
);
const FIXTURE_COSTS = [
  [1, Infinity, 0.1],
  [1, 1, 1],
];
/** Where each payload begins in the fixture. */
const PAYLOAD = { palette: 44, indices: 76, obstacles: 88 };

// The same promise, for "....../.####./..3.../......" prepared at 16 bytes a cell.
const PREPARED_VERSION_1 = Uint8Array.from(
  Buffer.from(
    "TEVBUAEAAADsAQAABgAEAAAAAAAAAAAAzTt/Zp6g9j8AAAAAUEFMVBgAAAAAAAAAAADwPwAAAAAAAPB/AAAAAAAACEBDRUxMCAAAAAAA" +
      "VAEgAAAAcHJlcIwBAADdvrJ6lzx4PxAAAACpAOUEAABNA6QC+wHqAvYDqQCfBKkA9gP7AaQCkwNNA6kA9gNSAZ8EUgFNAzwEpAKpAE0D" +
      "+wFIBakA9gPlBPsBqQCkAqQCnwQAAJ8EPARSAakA+wFNA/YDqQDlBJMDqQCpADwEqQCkAk0DUgFBAp8E//8AAAAAAAAAAAAAAAAAAP//" +
      "AAAAAAAAAAAAAAAAAAD//wAAAAAAAAAAAAAAAAAA//8AAAAAAAAAAAAAAAAAAKkAUgH2A00DUgE8BOoCAACpAJMDUgH7AfYDqQCYAYIE" +
      "qQDqAvsBUgGfBO8A7wDZA/sB6gJNAwAAnwRBAlIBTQOpAJgB2QNSAU0DQQLvAPsBqQDvAIIE+wGkAuoCmAFSAakAqQCfBKQC+wGTA0EC" +
      "qQCpAE0D+wFBAp8EAABSATwEqQCkAkECmAHlBKkAqQCTA6kA+wHqAlIBPARSAQAA6gKpAFIBkwOYAZMD+wGpAEECqQCpADwEQQLqAqQC" +
      "UgGYAakAAADlBOoCpAJNA/sBUgEpuOTN",
    "base64",
  ),
);
/** Where each field of its prepared section begins. */
const PREPARED = { quantum: 92, bytesPerCell: 100 };

// And for a 3 × 1 grid whose middle cell cannot be left westwards, with a link of cost 2.5 from its right to its left.
const PASSAGES_VERSION_1 = Uint8Array.from(
  Buffer.from(
    "TEVBUAEAAABoAAAAAwABAAAAAAAAAAAAzTt/Zp6g9j8AAAAAUEFMVAgAAAAAAAAAAADwP0NF" +
      "TEwBAAAAAAAAAEJBUlMCAAAAQAAAAExJTksQAAAAAgAAAAAAAAAAAAAAAAAEQAXMS5k=",
    "base64",
  ),
);
const PASSAGES = { barriers: 72, from: 84, to: 88, cost: 92 };

function withEmptySection(tag: string): Uint8Array {
  const body = VERSION_1.subarray(0, -WORD_BYTES);
  return seal(Uint8Array.of(...body, ...Buffer.from(tag), ...new Uint8Array(2 * WORD_BYTES)));
}

test("the checksum is MurmurHash3", () => {
  expect(checksum(viewOf(Buffer.from("test")), WORD_BYTES)).toBe(0xba6bd213);
  expect(checksum(viewOf(Uint8Array.from({ length: 10_000 }, (_, index) => index % 251)), 10_000)).toBe(0x283fcfd7);
});

test("a grid too long for the format is refused before its bytes are allocated", () => {
  const prepared = { quantum: 1, bytesPerCell: 32, records: untyped({ length: 2 ** 32 }) };
  const blueprint = new Blueprint(1, 1, DEFAULT_SETTINGS, (_, { costs }) => costs.fill(1), prepared);
  expect(() => encodeGrid(blueprint)).toThrow(/format holds up to 4294967295/);
});

describe.each(ENGINES)("serialization on the %s engine", (engine) => {
  const read = (bytes: Uint8Array | ArrayBuffer): Grid => Grid.deserialize(bytes, { engine });

  test("version 1 is read", () => {
    const grid = read(VERSION_1);
    expect([grid.engine, grid.origin, costsOf(grid)]).toEqual([engine, at(-1, 2), FIXTURE_COSTS]);
    expect(blockedOf(grid).flat()).toEqual([false, true, false, false, false, true]);
    expect(grid.findPath(at(-1, 2), at(0, 3))?.cost).toBe(1.5);
  });

  test("prepared version 1 is read, searched exactly and written back", () => {
    const grid = read(PREPARED_VERSION_1);
    const plain = draw("....../.####./..3.../......", { engine: "reference" });
    expect([grid.prepared, costsOf(grid)]).toEqual([engine === "wasm", costsOf(plain)]);
    const cells = costsOf(plain).flatMap((row, y) => row.map((_, x) => at(x, y)));
    for (const start of cells) {
      for (const goal of cells) {
        expect(grid.findPath(start, goal)?.cost ?? -1).toBeCloseTo(plain.findPath(start, goal)?.cost ?? -1);
      }
    }
    expect(grid.clone().serialize()).toEqual(PREPARED_VERSION_1);
  });

  test.each<[RegExp, (view: DataView) => void]>([
    [/: 0 is not a quantum/, (view) => view.setFloat64(PREPARED.quantum, 0, true)],
    [/NaN is not a quantum/, (view) => view.setFloat64(PREPARED.quantum, Number.NaN, true)],
    [/Infinity is not a quantum/, (view) => view.setFloat64(PREPARED.quantum, Infinity, true)],
    [/cannot have 8 bytes per cell/, (view) => view.setUint32(PREPARED.bytesPerCell, 8, true)],
    [/must have 768 bytes, but have 384/, (view) => view.setUint32(PREPARED.bytesPerCell, 32, true)],
  ])("prepared data is refused with %s", (message, edit) => {
    const bytes = PREPARED_VERSION_1.slice();
    edit(viewOf(bytes));
    expect(() => read(seal(bytes))).toThrow(message);
  });

  test("version 1 with a barred step and a link is read and written back", () => {
    const grid = read(PASSAGES_VERSION_1);
    expect([grid.isMoveBlocked(at(1, 0), at(0, 0)), grid.isMoveBlocked(at(1, 0), at(2, 0))]).toEqual([true, false]);
    expect(grid.findPath(at(1, 0), at(0, 0))?.cost).toBe(3.5);
    expect(grid.serialize()).toEqual(PASSAGES_VERSION_1);
    grid.setMoveBlocked(at(1, 0), at(0, 0), false);
    grid.removeLink(at(2, 0), at(0, 0));
    expect(grid.serialize()).toEqual(new Grid(3, 1).serialize());
  });

  test.each<[RegExp, (view: DataView) => void]>([
    [/barred step lies outside/, (view) => view.setUint8(PASSAGES.barriers, 0b0100)],
    [/barred step lies outside/, (view) => view.setUint8(PASSAGES.barriers + 1, 0b1000_0000)],
    [/"BARS" must have 2 bytes/, (view) => view.setUint32(PASSAGES.barriers - WORD_BYTES, 3, true)],
    [/whole links, but has 15 bytes/, (view) => view.setUint32(PASSAGES.from - WORD_BYTES, 15, true)],
    [/does not join two cells/, (view) => view.setUint16(PASSAGES.from, 3, true)],
    [/does not join two cells/, (view) => view.setUint16(PASSAGES.to, 2, true)],
    [/NaN is not a link's cost/, (view) => view.setFloat64(PASSAGES.cost, Number.NaN, true)],
  ])("passages are refused with %s", (message, edit) => {
    const bytes = PASSAGES_VERSION_1.slice();
    edit(viewOf(bytes));
    expect(() => read(seal(bytes))).toThrow(message);
  });

  test("the bytes depend on the present state alone", () => {
    const grid = new Grid(3, 2, { engine, origin: at(-1, 2), diagonal: "one-open", diagonalCost: 1.5 });
    grid.setCost(1, 2, 7);
    grid.setBlocked(0, 3, true);
    grid.setCost(1, 2, 0.1);
    grid.setCost(0, 2, Infinity);
    grid.setBlocked(1, 3, true);
    grid.setBlocked(0, 3, false);
    expect(grid.serialize()).toEqual(VERSION_1);
  });

  test.each([1, 2, 3, 4, 5, 16, 17, 256, 257])("a grid of %i distinct costs comes back", (count) => {
    const grid = new Grid(37, 9, { engine, cost: (_, x, y) => 0.5 * (1 + ((x + 37 * y) % count)) });
    grid.setBlocked(36, 8, true);
    grid.setBlocked(8, 0, true);
    const copy = read(grid.serialize());
    expect([costsOf(copy), blockedOf(copy)]).toEqual([costsOf(grid), blockedOf(grid)]);
  });

  test("walls and open ground take one bit per cell", () => {
    const grid = new Grid(256, 256, { engine, cost: (_, x, y) => (x === y ? Infinity : 1) });
    expect(grid.serialize()).toHaveLength(72 + (256 * 256) / 8);
  });

  test("bytes are read from a buffer, or from a view at any offset", () => {
    expect(costsOf(read(VERSION_1.slice().buffer))).toEqual(FIXTURE_COSTS);
    expect(costsOf(read(Uint8Array.of(0, ...VERSION_1, 0).subarray(1, -1)))).toEqual(FIXTURE_COSTS);
  });

  test("every truncation and every flipped bit is refused", () => {
    for (let index = 0; index < VERSION_1.length; index++) {
      expect(() => read(VERSION_1.subarray(0, index))).toThrow(/truncated/);
      for (let bit = 0; bit < 8; bit++) {
        const damaged = VERSION_1.slice();
        damaged[index] ^= 1 << bit;
        expect(() => read(damaged)).toThrow(/serialized grid/);
      }
    }
  });

  test("an unknown section is skipped only if it is optional", () => {
    expect(costsOf(read(withEmptySection("note")))).toEqual(FIXTURE_COSTS);
    expect(() => read(withEmptySection("NOTE"))).toThrow(/"NOTE".*Upgrade leapgrid/);
    expect(() => read(withEmptySection("OBST"))).toThrow(/appears twice/);
    expect(() => read(withEmptySection("COST"))).toThrow(/terrain twice/);
    expect(() => read(withEmptySection("prep"))).toThrow(/too short/);
  });

  test.each<[RegExp, (view: DataView) => void]>([
    [/format version 2.*Upgrade leapgrid/, (view) => view.setUint32(Offset.version, 2, true)],
    [/width must be/, (view) => view.setUint16(Offset.width, 0, true)],
    [/holds up to/, (view) => view.setUint32(Offset.width, 0xffff_ffff, true)],
    [/"CELL" must have 8000 bytes/, (view) => view.setUint16(Offset.height, 8000, true)],
    [/diagonalCost/, (view) => view.setFloat64(Offset.diagonalCost, 3, true)],
    [/no diagonal rule 4/, (view) => view.setUint32(Offset.rule, 4, true)],
    [/runs past the end/, (view) => view.setUint32(PAYLOAD.palette - WORD_BYTES, 1000, true)],
    [/-1 is not a cost/, (view) => view.setFloat64(PAYLOAD.palette, -1, true)],
    [/entry 3 of a palette of 3/, (view) => view.setUint8(PAYLOAD.indices, 3)],
    [/obstacle lies outside/, (view) => view.setUint8(PAYLOAD.obstacles, 0b1000)],
  ])("a valid checksum does not excuse %s", (message, edit) => {
    const bytes = VERSION_1.slice();
    edit(viewOf(bytes));
    expect(() => read(seal(bytes))).toThrow(message);
  });

  test("other input and other options are refused", () => {
    expect(() => read(untyped("LEAP"))).toThrow(TypeError);
    expect(() => read(Buffer.from("type octile"))).toThrow(/not a serialized grid/);
    expect(() => read(Uint8Array.of(...VERSION_1, 0))).toThrow(/header says/);
    expect(() => Grid.deserialize(VERSION_1, untyped({ diagonal: "never" }))).toThrow(/Unknown option/);
  });
});

test("the bytes of a prepared grid of walls do not depend on what was prepared before", () => {
  const afterPreparing = (diagonalCost) => {
    new Grid(8, 8, { diagonalCost }).prepare();
    const walls = Grid.fromText("###");
    walls.prepare();
    return walls.serialize();
  };
  expect(afterPreparing(1.3)).toEqual(afterPreparing(1.7));
});
