import { describe, expect, test } from "vitest";
import { parseMovingAiMap, parseMovingAiScenario } from "../../bindings/formats/index.js";
import type { Grid } from "../../bindings/index.js";

const MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";
const SCENARIO = "version 1\n3\tmaps/old.map\t4\t2\t0\t1\t3\t0\t3.41421356\n";
const DISGUISES: [string, (text: string) => string][] = [
  ["a clean file", (text) => text],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["no final newline", (text) => text.trimEnd()],
  ["trailing blanks", (text) => `${text.replaceAll("\n", " \t\n")}\n \n`],
];

const costRows = (grid: Grid): number[][] =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.getCost(x, y)));

describe("parseMovingAiMap", () => {
  test.each(DISGUISES)("reads %s", (_, disguise) => {
    expect(costRows(parseMovingAiMap(disguise(MAP)))).toEqual([Array(4).fill(1), Array(4).fill(Infinity)]);
  });

  test("passes grid options on", () => {
    const grid = parseMovingAiMap(MAP, { engine: "reference", origin: { x: -2, y: 5 } });
    expect([grid.engine, grid.isBlocked(-2, 6)]).toEqual(["reference", true]);
  });

  test("gives each character to cost", () => {
    expect(costRows(parseMovingAiMap(MAP, { cost: { ".": 1, S: 3 } }))[0]).toEqual([1, Infinity, 3, 1]);
    const cost = (character: string): number => (character === "~" ? 5 : 1);
    expect(costRows(parseMovingAiMap(MAP.replace("W", "~"), { cost }))[1]).toEqual([1, 1, 1, 5]);
  });

  test.each([
    ["", /line 1: expected "type octile"/],
    [SCENARIO, /line 1: .*found "version 1"/],
    [MAP.replace("height 2", "height 0"), /line 2: expected "height"/],
    [MAP.replace("width 4", "width four"), /line 3: .*"width four"/],
    [MAP.replace("map\n", ""), /line 4: expected "map"/],
    [MAP.replace("@OTW", "@OT"), /line 6: the width is 4, but this row's is 3/],
    [MAP.replace("@OTW", "@?TW"), /line 6: .*column 2, found "\?"/],
    [`${MAP}....`, /line 7: the height is 2, but more rows follow/],
    [MAP.replace("height 2", "height 99999999999"), /line 7: expected row 3 of 99999999999, found the end/],
    [MAP.replace("width 4", "width 99999999999"), /line 5: the width is 99999999999/],
  ])("names the line and cause in %j", (text, message) => {
    expect(() => parseMovingAiMap(text)).toThrow(message);
  });

  test("says to decode bytes first", () => {
    expect(() => parseMovingAiMap(Buffer.from(MAP) as never)).toThrow(/string.*utf8/);
  });
});

describe("parseMovingAiScenario", () => {
  test.each(DISGUISES)("reads %s", (_, disguise) => {
    expect(parseMovingAiScenario(disguise(SCENARIO))).toEqual([
      {
        line: 2,
        bucket: 3,
        map: "maps/old.map",
        width: 4,
        height: 2,
        start: { x: 0, y: 1 },
        goal: { x: 3, y: 0 },
        cost: 3.41421356,
        tolerance: 3.41421356 * 1e-5,
      },
    ]);
  });

  test("reads version 1.0, with spaces and two decimals", () => {
    expect(parseMovingAiScenario("version 1.0\n\n0 my old.map 4 2 0 0 1 1 1.41")).toMatchObject([
      { line: 3, map: "my old.map", cost: 1.41, tolerance: 0.0051 },
    ]);
  });

  test("takes length 0 between different cells as unreachable", () => {
    const problems = parseMovingAiScenario("version 1\n0 a 4 2 1 1 1 1 0\n0 a 4 2 1 1 1 0 0");
    expect(problems.map(({ cost }) => cost)).toEqual([0, Infinity]);
  });

  test.each([
    [MAP, /line 1: expected "version 1"/],
    ["version 2", /line 1: .*"version 2"/],
    [`${SCENARIO}0 a 4 2 0 0 1 1`, /line 3: expected 9 columns.*found 8/],
    [`${SCENARIO}0 a 4 2 0.5 0 1 1 1`, /line 3: .*start x, found "0.5"/],
    [`${SCENARIO}0 a 4 2 0 0 1 2 1`, /line 3: goal 1,2 is outside the 4x2 map/],
    [`${SCENARIO}0 a 4 2 0 0 1 1 far`, /line 3: expected a length.*"far"/],
    [`${SCENARIO}0 a 4 2 0 0 1 1 -1`, /line 3: expected a length.*"-1"/],
  ])("names the line and cause in %j", (text, message) => {
    expect(() => parseMovingAiScenario(text)).toThrow(message);
  });
});
