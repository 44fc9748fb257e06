// Damages every sample file in seeded ways. FUZZ_RUNS asks for a longer run. forgeries.ts goes deeper into saved grids.
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { isIntegerIn } from "../../bindings/checks/values.js";
import { listTiledLayers, parseMovingAiScenario, readMap } from "../../bindings/formats/index.js";
import { readLink } from "../../playground/scene/link.js";
import { LINKED, SAMPLES } from "./samples.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const MAX_RESIDENT_KILOBYTES = 512 * 1024;
const MAX_MESSAGE_LENGTH = 4000;
/** What the runtime says when a reader trips over its input, and does not refuse it. */
const ACCIDENT =
  /Cannot (read|convert|destructure)|is not (a function|iterable)|Invalid (typed )?array|allocation|bounds|call stack/i;
const NUMBERS = ["0", "-1", "1.5", "8192", "65536", "2147483647", "4294967296", "1e999", "9".repeat(400)];
const VALUES = ["null", "true", "[]", "{}", '""', "[[]]", "[null]", '{"toString":1}', '"__proto__"'];
const MARKS = [..."\n\r\t\0 ,;:\"'<>[]{}&*#-\xff", "<group>", "</data>", "<chunk/>", "&#0;", "*a", "\xf0\x9f\x8c\xb2"];
const TOKEN = /"[^"]*"|\[[^[\]]*\]|[\w.]+/g;
const PNG_SIGNATURE_BYTES = 8;
const CHUNK_FRAME_BYTES = 12;

const edits = fc.array(
  fc.record({
    kind: fc.constantFrom("byte", "cut", "repeat", "end", "insert", "token", "token", "packed"),
    place: fc.noBias(fc.nat()),
    amount: fc.noBias(fc.nat(255)),
    word: fc.constantFrom(...NUMBERS, ...VALUES, ...MARKS),
  }),
  { minLength: 1, maxLength: 3 },
);

function apply(text: string, edit): string {
  const { kind, place, amount, word } = edit;
  const at = place % (text.length + 1);
  const splice = (start: number, length: number, put: string) =>
    text.slice(0, start) + put + text.slice(start + length);
  if (kind === "byte") return splice(at, 1, String.fromCharCode(amount));
  if (kind === "cut") return splice(at, amount % 16, "");
  if (kind === "repeat") return splice(at, 0, text.slice(at, at + amount).repeat(amount % 8));
  if (kind === "end") return text.slice(0, at);
  if (kind === "insert") return splice(at, 0, word);
  if (kind === "packed") {
    const unpack = (data: string) => Buffer.from(data, "base64").toString("latin1");
    return text.replace(/[\w+/]{24,}=*/, (data) => btoa(apply(unpack(data), { ...edit, kind: "byte" })));
  }
  const tokens = [...text.matchAll(TOKEN)];
  const token = tokens[place % tokens.length];
  return token ? splice(token.index, token[0].length, word) : text;
}

function damage(bytes: Buffer, changes: object[]): Buffer {
  const damaged = Buffer.from(changes.reduce<string>(apply, bytes.toString("latin1")), "latin1");
  if (damaged.toString("latin1", 1, 4) !== "PNG") return damaged;
  // With its checksums made right, damage reaches the decoder.
  for (let at = PNG_SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= damaged.length; ) {
    const next = at + CHUNK_FRAME_BYTES + damaged.readUInt32BE(at);
    if (next <= damaged.length) damaged.writeUInt32BE(crc32(damaged.subarray(at + 4, next - 4)), next - 4);
    at = next;
  }
  return damaged;
}

/** `read` must give what `check` accepts, or throw one clear line. */
function fuzz(bytes: Buffer, read, check): void {
  let refusals = 0;
  const property = fc.property(edits, (changes) => {
    let result: unknown;
    try {
      result = read(damage(bytes, changes));
    } catch (error) {
      refusals++;
      expect([SyntaxError, RangeError, TypeError]).toContain(error.constructor);
      expect(`${error}`).toMatch(new RegExp(`^.{10,${MAX_MESSAGE_LENGTH}}$`));
      expect(`${error}`).not.toMatch(ACCIDENT);
      return;
    }
    check(result);
  });
  fc.assert(property, { seed: bytes.length, numRuns: RUNS });
  expect(refusals).toBeGreaterThan(0);
}

function checkGrid(grid): void {
  expect(grid.findPath(grid.origin, grid.origin).cost).toBe(0);
  expect(grid.getCost(grid.origin.x + grid.width - 1, grid.origin.y + grid.height - 1)).toBeGreaterThan(0);
  grid.dispose();
}

test.each(SAMPLES)("$name", ({ name, bytes, options }) => {
  fuzz(bytes, (damaged) => readMap(name, damaged, { ...options, readFile: (path) => LINKED[path] }), checkGrid);
});

test.each([
  ["solid.tsx", "external.tmx"],
  ["solid.tsj", "external.tmj"],
  ["map.pgm", "ros.yaml"],
])("%s, as %s names it", (linked, map) => {
  const { bytes, options } = SAMPLES.find(({ name }) => name === map);
  fuzz(LINKED[linked], (damaged) => readMap(map, bytes, { ...options, readFile: () => damaged }), checkGrid);
});

test.each(["csv.tmx", "group.json"])("the layers of %s", (map) => {
  fuzz(
    SAMPLES.find(({ name }) => name === map).bytes,
    (damaged) => listTiledLayers(`${damaged}`),
    (names) => expect(names.filter((name) => typeof name !== "string")).toEqual([]),
  );
});

test("a link to the playground never throws, and keeps its points on the map", () => {
  const link = Buffer.from("#side=48&seed=3&start=1.2&goal=40.41&draw=wall.2.5.5.9.47");
  expect(readLink(`${link}`).unread).toEqual([]);
  const property = fc.property(edits, (changes) => {
    const { settings, ends, strokes } = readLink(`${damage(link, changes)}`);
    const coordinates = [...Object.values(ends), ...strokes.flatMap(({ points }) => points)].flatMap(Object.values);
    expect(coordinates.filter((each) => !isIntegerIn(each, 0, settings.side - 1))).toEqual([]);
  });
  fc.assert(property, { seed: link.length, numRuns: RUNS });
});

test("a scenario", () => {
  fuzz(
    Buffer.from("version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41\n"),
    (damaged) => parseMovingAiScenario(`${damaged}`),
    (problems) => expect(problems.every(({ goal, width, cost }) => goal.x < width && cost >= 0)).toBe(true),
  );
});

afterAll(() => expect(process.resourceUsage().maxRSS).toBeLessThan(MAX_RESIDENT_KILOBYTES));
