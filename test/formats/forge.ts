// Damages a saved grid as a faulty or hostile writer would: its length and checksum stay right.
import { checksum } from "../../bindings/serialization/checksum.js";
import { openContainer } from "../../bindings/serialization/container.js";
import {
  Offset,
  PreparedOffset,
  SECTION_HEADER_BYTES,
  sectionLength,
  Tag,
  viewOf,
  WORD_BYTES,
} from "../../bindings/serialization/format.js";

/** Node's flags for a process that loads forgeries: 64 MiB for the core, and 128 MB for JavaScript. */
export const FORGERY_CAPS = ["--wasm-max-mem-pages=1024", "--max-old-space-size=128"];

const INTEGERS = [0, 1, 2, 3, 16, 32, 255, 8192, 0x7fff, 0xfffe, 0xffff, 2 ** 31, 2 ** 32 - 4, 2 ** 32 - 1];
const DOUBLES = [0, -0, -1, 2 ** -32, 0.01, 1, 2, 65_535, 1e9, 2 ** 32, 1e300, Infinity, Number.NaN];
const LANE_BYTES = 2;
const LANE_LIMIT = 0x10000;

/** Gives `bytes` a length and a checksum that fit them. */
export function seal(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const end = bytes.length - WORD_BYTES;
  view.setUint32(Offset.byteLength, bytes.length, true);
  view.setUint32(end, checksum(view, end), true);
  return bytes;
}

function overwrite(random, bytes) {
  const view = viewOf(bytes);
  // Half of the damage goes to the first bytes, where a part has its sizes.
  const place = (size) => size * random.below(Math.min(Math.floor(bytes.length / size), random.pick([4, Infinity])));
  const writes = [
    { size: 1, write: (at) => view.setUint8(at, bytes[at] ^ (1 << random.below(8))) },
    { size: 2, write: (at) => view.setUint16(at, random.pick([...INTEGERS, random.below(40)]), true) },
    { size: 4, write: (at) => view.setUint32(at, random.pick(INTEGERS), true) },
    { size: 8, write: (at) => view.setFloat64(at, random.pick(DOUBLES), true) },
  ].filter(({ size }) => size <= bytes.length);
  const chosen = random.pick(writes);
  chosen?.write(place(chosen.size));
}

/** Lane 0 mostly stays, since a cell that is cheaper than it says would set the data aside. */
function forgeLanes(random, payload) {
  const view = viewOf(payload);
  const recordBytes = view.getUint32(PreparedOffset.bytesPerCell, true);
  const [share, keepsCosts] = [random.pick([0.002, 0.1, 1]), random.next() < 0.7];
  const forgeDistance = random.pick([
    () => random.below(LANE_LIMIT),
    () => random.pick([0, LANE_LIMIT - 1]),
    (lane) => lane * 3,
    (lane) => lane + random.below(600),
  ]);
  for (let at = PreparedOffset.records; at < payload.length; at += LANE_BYTES) {
    const isCost = (at - PreparedOffset.records) % recordBytes === 0;
    if (isCost && !keepsCosts) view.setUint16(at, 0, true);
    if (!isCost && random.next() < share) view.setUint16(at, forgeDistance(view.getUint16(at, true)), true);
  }
  if (!keepsCosts) view.setFloat64(PreparedOffset.quantum, random.pick([2 ** -32, 1, 2 ** 32]), true);
}

function join(header, sections) {
  const parts = sections.map(({ tag, payload }) => {
    const part = Buffer.alloc(sectionLength(payload.length));
    part.write(tag, "latin1");
    part.writeUInt32LE(payload.length, WORD_BYTES);
    part.set(payload, SECTION_HEADER_BYTES);
    return part;
  });
  return Buffer.concat([header, ...parts, Buffer.alloc(WORD_BYTES)]);
}

export function forge(random, original: Uint8Array): Uint8Array {
  const bytes = original.slice();
  const header = bytes.subarray(0, Offset.sections);
  const sections = [...openContainer(bytes).sections].map(([tag, payload]) => ({ tag, payload }));
  const prepared = sections.find(({ tag }) => tag === Tag.prepared);
  if (prepared && random.next() < 0.5) {
    forgeLanes(random, prepared.payload);
    return seal(join(header, sections));
  }
  for (let count = random.pick([1, 1, 2, 4]); count > 0 && sections.length > 0; count--) {
    const section = random.pick(sections);
    const length = Math.max(section.payload.length + random.pick([-16, -8, -1, 1, 8, 16]), 0);
    random.pick([
      () => overwrite(random, header.subarray(random.pick([Offset.width, Offset.diagonalCost]))),
      () => overwrite(random, section.payload),
      () => overwrite(random, section.payload),
      () => overwrite(random, section.payload),
      () => section.payload.fill(random.below(256)),
      () => Object.assign(section, { payload: Buffer.concat([section.payload, section.payload], length) }),
      () => Object.assign(section, { tag: random.pick(Object.values(Tag)) }),
      () => sections.splice(sections.indexOf(section), 1),
    ])();
  }
  const forged = join(header, sections);
  // This can hit the lengths of sections too.
  if (random.next() < 0.2) overwrite(random, forged.subarray(random.pick([0, Offset.sections])));
  return seal(forged);
}
