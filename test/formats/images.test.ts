import { describe, expect, test } from "vitest";
import { decodeImage, fromImage } from "../../bindings/formats/index.js";
import { picture, png } from "./support.js";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const grey = (level: number, alpha = 255) => [level, level, level, alpha];

describe("decodeImage", () => {
  const PLTE = [1, 2, 3, 4, 5, 6];

  test.each([
    ["1-bit grey", png([1, 2], [1, 0], [0, 0x80, 0, 0x7f]), [grey(255), grey(0)]],
    ["2-bit grey", png([2, 1], [2, 0], [0, 0b0110_0000]), [grey(85), grey(170)]],
    ["16-bit grey", png([2, 1], [16, 0], [0, 0x80, 0x80, 0, 0xff]), [grey(128), grey(1)]],
    ["grey with a transparent one", png([2, 1], [8, 0], [0, 7, 8], { tRNS: [0, 7] }), [grey(7, 0), grey(8)]],
    ["grey with alpha", png([1, 1], [8, 4], [0, 7, 9]), [grey(7, 9)]],
    ["RGB", png([1, 1], [8, 2], [0, 1, 2, 3]), [[1, 2, 3, 255]]],
    ["RGBA", png([1, 1], [8, 6], [0, 1, 2, 3, 4]), [[1, 2, 3, 4]]],
    ["a 4-bit palette", png([2, 1], [4, 3], [0, 0x10], { PLTE, tRNS: [9] }), [[4, 5, 6, 255, 1, 2, 3, 9]]],
    ["interlacing", png([2, 2], [8, 0, 1], [0, 1, 0, 2, 0, 3, 4]), [1, 2, 3, 4].map((level) => grey(level))],
    ["a PNG whose colour profile is never inflated", png([1, 1], [8, 0], [0, 7], { iCCP: [1] }), [grey(7)]],
    ["a PGM that begins with a blank's byte", latin1("P5 2 1 255\n\n#"), [grey(10), grey(35)]],
    ["a PGM with a Windows header", latin1("P5\r\n2 1\r\n255\r\n\x01\x02"), [grey(1), grey(2)]],
    ["a 16-bit PGM", latin1("P5 1 1 1000\n\x03\xe8"), [grey(255)]],
  ])("reads %s", (_, bytes, pixels) => {
    expect([...decodeImage(bytes).data]).toEqual(pixels.flat());
  });

  const SMALL = png([1, 1], [8, 0], [0, 7]);

  test.each([
    ["a huge PNG", png([60_000, 60_000], [8, 0], []), /PNG image: A grid holds up to/],
    ["far too much data", png([1, 1], [8, 0], new Uint8Array(2 ** 24)), /more than the 2 bytes/],
    ["too little data", png([2, 1], [8, 0], [0, 1]), /holds 2 bytes.* 3/],
    ["a cut PNG", SMALL.subarray(0, -5), /cut short/],
    ["a wrong checksum", Buffer.concat([SMALL.subarray(0, -1), Buffer.of(0)]), /CRC/],
    ["a missing colour", png([1, 1], [8, 3], [0, 2], { PLTE }), /colour 2 is not in the palette/],
    ["interlaced bits", png([1, 1], [1, 0, 1], [0, 0]), /without interlacing/],
    ["a huge PGM", latin1("P5 99999 1 255\n"), /width.*99999/],
    ["a cut PGM", latin1("P5 8000 8000 255\nab"), /need 64000000 bytes, and 2 are left/],
    ["a word in a PGM", latin1("P2 2 1 9 1 x"), /expected a pixel at byte 11/],
    ["too bright a pixel", latin1("P2 1 1 9 10"), /10, above the maximum/],
  ])("refuses %s", (_, bytes, message) => {
    expect(() => decodeImage(bytes)).toThrow(message);
  });
});

describe("fromImage", () => {
  const pixels = [grey(127), grey(128), grey(0, 0), [0, 255, 0, 255], [0, 0, 255, 255]];
  const image = { width: 5, height: 1, data: Uint8ClampedArray.from(pixels.flat()) };

  test.each([
    [{}, "#...#"],
    [{ threshold: 200 }, "##.##"],
    [{ cost: { "#FFF": 1, "#00ff00": 3, 8421504: 2 } }, "#2.3#"],
    [{ cost: (color: number) => (color === 0xff ? 9 : 1) }, "....9"],
  ])("reads colours under %j", (options, cells) => {
    expect(picture(fromImage(image, options))).toBe(cells);
  });

  test.each([
    [image, { cost: { green: 1 } }, /a colour such as.*"green"/],
    [image, { cost: { "#fff": 0 } }, /cost\["#fff"\]/],
    [image, { cost: new Map() }, /plain object/],
    [image, { cost: {}, threshold: 1 }, /cannot be combined/],
    [image, { threshold: 0.5 }, /integer from 0 to 255/],
    [{ ...image, width: 4 }, {}, /16 bytes/],
    [new Uint8Array(4), {}, /decodeImage/],
  ])("refusal %#", (given, options, message) => {
    expect(() => fromImage(given as never, options as object)).toThrow(message);
  });
});
