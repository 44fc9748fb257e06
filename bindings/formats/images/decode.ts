import { hasPngSignature } from "fast-png";
import { checkBytes, within } from "../support/decoding.js";
import { decodePgm, isPgm } from "./pgm.js";
import type { Pixels } from "./pixels.js";
import { decodePng } from "./png.js";

/** Whether `bytes` begin as an image that `decodeImage` reads. */
export function isImage(bytes: Uint8Array): boolean {
  return hasPngSignature(bytes) || isPgm(bytes);
}

/**
 * Decodes a PNG or PGM file for `fromImage`, with no need for a canvas.
 * @throws SyntaxError if it is damaged or of another format. RangeError if it is larger than a grid can be.
 */
export function decodeImage(bytes: Uint8Array): Pixels {
  if (hasPngSignature(checkBytes("An image's bytes", bytes))) return within("PNG image", () => decodePng(bytes));
  if (isPgm(bytes)) return within("PGM image", () => decodePgm(bytes));
  throw new SyntaxError("The image is neither a PNG nor a PGM file. Save it as one of those");
}
