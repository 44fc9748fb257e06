import { expect, test } from "vitest";
import { parseCsv } from "../../bindings/formats/index.js";
import { picture, WALLS } from "./support.js";

test.each([
  "0\t1\t0\n1\t0\t1",
  "0 1  0\n 1 0 1",
  "0, 1, 0\t\n1 ,0 ,1",
  "0,1,0,\n1,0,1,",
  "0;1;0;;\r\n;;;;\r\n\r\n1;0;1;;\r\n",
  "\uFEFFsep=;\r\n0;1;0\r\n1;0;1",
  "FALSE,TRUE,false\n1.0,0.000e+00,1",
  "0,0;1,0;0,0\n1,0;0,0;1,0",
])("reads %j", (text) => {
  expect(picture(parseCsv(text))).toBe(WALLS);
});

test("cost is given numbers, and text where there is none", () => {
  const seen = [];
  parseCsv('2,5;-1;"a;b";0x1; inf', { cost: (value) => seen.push(value) });
  expect(seen).toEqual([2.5, -1, "a;b", "0x1", Infinity]);
});

test("empty fields are cells once the table prices them", () => {
  expect(picture(parseCsv(",x,\n,,\n\n", { cost: { "": 1 } }))).toBe(".#./...");
});

test.each([
  ["", {}, /no cells/],
  ["0,1\n\n0", {}, /CSV, line 3: this row has 1 cells, but the first has 2/],
  ["0,1\n0,5", {}, /line 2: column 2 must be 0.*"5".*cost option/],
  ["a,b\n0,1", {}, /line 1.*heading/],
  ["a,b\n0,1", { cost: { 0: 1 } }, /line 2: the row above is a heading/],
  ["0,,1", { cost: { 0: 1 } }, /line 1: column 2 is empty/],
  ["1,000;1", {}, /"1,000" may be thousands or decimals/],
  ['0,1\n"0,1', {}, /line 2: Quoted field unterminated/],
  ["0\n".repeat(70_000), {}, /line 65536: height/],
])("refusal %#", (text, options, message) => {
  expect(() => parseCsv(text, options)).toThrow(message);
});
