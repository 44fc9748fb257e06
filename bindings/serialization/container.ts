// Opens serialized bytes: proves them whole and of a known version, and finds their sections.
import { describe, wrongType } from "../checks/values.js";
import { checksum } from "./checksum.js";
import {
  LITTLE_ENDIAN,
  MAGIC,
  Offset,
  SECTION_HEADER_BYTES,
  sectionLength,
  Tag,
  VERSION,
  viewOf,
  WORD_BYTES,
} from "./format.js";

/** Each section's payload, by its tag. */
export type Sections = ReadonlyMap<string, Uint8Array>;

const MIN_LENGTH = Offset.sections + WORD_BYTES;
const SKIPPABLE_TAG = /^[a-z]/;
const BUFFER_TYPE = /^\[object (Shared)?ArrayBuffer\]$/;

/** The error for bytes that no version of `serialize` writes. */
export function corrupted(reason: string): RangeError {
  return new RangeError(`The serialized grid is corrupted: ${reason}`);
}

/** The header and the sections of `input`. Neither is a copy. */
export function openContainer(input: unknown): { header: DataView; sections: Sections } {
  const bytes = toBytes(input);
  checkIntact(bytes);
  return { header: viewOf(bytes), sections: findSections(bytes) };
}

function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Unlike `instanceof`, this knows a buffer from another frame.
  if (BUFFER_TYPE.test(Object.prototype.toString.call(input))) return new Uint8Array(input as ArrayBuffer);
  throw wrongType("bytes", "a Uint8Array or an ArrayBuffer", input);
}

function readTag(bytes: Uint8Array, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + WORD_BYTES));
}

function truncated(length: number, expected: string): RangeError {
  return new RangeError(`The serialized grid is truncated: it has ${length} bytes of ${expected}`);
}

function tooNew(reason: string): RangeError {
  return new RangeError(`The serialized grid ${reason}. Upgrade leapgrid to read it`);
}

function checkIntact(bytes: Uint8Array): void {
  const { length } = bytes;
  if (!MAGIC.startsWith(readTag(bytes, Offset.magic))) {
    throw new RangeError(`These bytes are not a serialized grid: they do not begin with "${MAGIC}"`);
  }
  if (length < MIN_LENGTH) throw truncated(length, `at least ${MIN_LENGTH}`);
  const view = viewOf(bytes);
  // The version comes first, because a newer one may place or compute all the rest differently.
  const version = view.getUint32(Offset.version, LITTLE_ENDIAN);
  if (version > VERSION) throw tooNew(`has format version ${version}, newer than version ${VERSION}`);
  if (version !== VERSION) throw corrupted(`there is no format version ${version}`);
  const declared = view.getUint32(Offset.byteLength, LITTLE_ENDIAN);
  if (length < declared) throw truncated(length, String(declared));
  if (length > declared) throw corrupted(`it has ${length} bytes, but its header says ${declared}`);
  const end = length - WORD_BYTES;
  if (end % WORD_BYTES !== 0 || checksum(view, end) !== view.getUint32(end, LITTLE_ENDIAN)) {
    throw corrupted("its checksum does not match");
  }
}

function findSections(bytes: Uint8Array): Sections {
  const view = viewOf(bytes);
  const end = bytes.length - WORD_BYTES;
  const knownTags: string[] = Object.values(Tag);
  const sections = new Map<string, Uint8Array>();
  for (let offset: number = Offset.sections; offset < end; ) {
    const tag = readTag(bytes, offset);
    const length = view.getUint32(offset + WORD_BYTES, LITTLE_ENDIAN);
    const start = offset + SECTION_HEADER_BYTES;
    offset += sectionLength(length);
    if (offset > end) throw corrupted(`section ${describe(tag)} runs past the end`);
    if (sections.has(tag)) throw corrupted(`section ${describe(tag)} appears twice`);
    if (knownTags.includes(tag)) sections.set(tag, bytes.subarray(start, start + length));
    else if (!SKIPPABLE_TAG.test(tag)) throw tooNew(`has a section ${describe(tag)} from a newer version`);
  }
  return sections;
}
