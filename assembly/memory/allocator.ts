// Hands out zeroed blocks of linear memory. Each block has an owner and is released with it, so that no
// structure needs a destructor. Fresh pages are never cleared: untouched, they cost no resident memory.
import { checkInUse, IS_CHECKED, seal, unseal } from "./checks";

const PAGE_BITS = 16;
const ALIGNMENT: u64 = 32;
const ADDRESS_LIMIT: u64 = 0xffff0000;
/** Growing is slow, so memory grows by at least this share of itself where it can. */
const GROWTH_DIVISOR = 4;

/** Owns what lives as long as the instance, and blocks that are released by name. */
export const NO_OWNER: usize = 0;

/** Throws in the caller. Every operation allocates before it changes a grid, so all grids stay usable. */
declare function outOfMemory(): void;

@unmanaged
class Header {
  /** Header included. */
  size: usize;
  /** In use: the neighbours among the owner's blocks. Free: `next` is the next free block by address. */
  next: Header | null;
  previous: Header | null;
  owner: Header | null;
  firstOwned: Header | null;

  @inline get start(): usize {
    return changetype<usize>(this);
  }

  @inline get end(): usize {
    return this.start + this.size;
  }
}

const HEADER_SIZE = <usize>ALIGNMENT;

let untouchedStart = <usize>alignUp(__heap_base);
let firstFree: Header | null = null;
let allocatedBytes: usize = 0;

export function bytesInUse(): f64 {
  return <f64>allocatedBytes;
}

export function allocate(bytes: u64, owner: usize): usize {
  const size = alignUp(bytes + HEADER_SIZE);
  let header = takeFreed(size);
  if (header === null) header = takeUntouched(size);
  header.size = <usize>size;
  allocatedBytes += header.size;
  if (IS_CHECKED) seal(header.start + HEADER_SIZE, bytes);
  if (owner !== NO_OWNER) adopt(headerOf(owner), header);
  return header.start + HEADER_SIZE;
}

/** A zeroed record of an unmanaged class. */
export function create<T>(owner: usize): T {
  return changetype<T>(allocate(offsetof<T>(), owner));
}

/** Releases a block and all that it owns. Address 0 stands for a block that was never allocated. */
export function release(address: usize): void {
  if (address === 0) return;
  const header = headerOf(address);
  for (let owned = header.firstOwned; owned !== null; owned = header.firstOwned) release(owned.start + HEADER_SIZE);
  if (IS_CHECKED) unseal(address);
  disown(header);
  allocatedBytes -= header.size;
  addToFreeList(header);
}

/** Hands a block to another owner. */
export function adoptBy(address: usize, owner: usize): void {
  const header = headerOf(address);
  disown(header);
  header.previous = null;
  adopt(headerOf(owner), header);
}

function alignUp(bytes: u64): u64 {
  return (bytes + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
}

function headerOf(address: usize): Header {
  if (IS_CHECKED) checkInUse(address);
  return changetype<Header>(address - HEADER_SIZE);
}

function adopt(owner: Header, header: Header): void {
  const next = owner.firstOwned;
  if (next !== null) next.previous = header;
  header.next = next;
  header.owner = owner;
  owner.firstOwned = header;
}

function disown(header: Header): void {
  const owner = header.owner;
  const previous = header.previous;
  const next = header.next;
  if (next !== null) next.previous = previous;
  if (previous !== null) previous.next = next;
  else if (owner !== null) owner.firstOwned = next;
}

/** First fit. It takes the tail of a free block, which leaves the list's links alone unless nothing remains. */
function takeFreed(size: u64): Header | null {
  let before: Header | null = null;
  let free = firstFree;
  while (free !== null) {
    if (<u64>free.size >= size) {
      free.size -= <usize>size;
      if (free.size === 0) linkFree(before, free.next);
      const taken = free.end;
      memory.fill(taken, 0, <usize>size);
      return changetype<Header>(taken);
    }
    before = free;
    free = free.next;
  }
  return null;
}

function takeUntouched(size: u64): Header {
  const end = <u64>untouchedStart + size;
  if (end > ADDRESS_LIMIT) outOfMemory();
  const missingPages = <i32>(end >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0) {
    const generousPages = max(missingPages, memory.size() / GROWTH_DIVISOR);
    if (memory.grow(generousPages) < 0 && memory.grow(missingPages) < 0) outOfMemory();
  }
  const header = changetype<Header>(untouchedStart);
  untouchedStart = <usize>end;
  return header;
}

function addToFreeList(header: Header): void {
  let before: Header | null = null;
  let after = firstFree;
  while (after !== null && after.start < header.start) {
    before = after;
    after = after.next;
  }
  header.next = after;
  linkFree(before, header);
  mergeWithNext(header);
  if (before !== null) mergeWithNext(before);
}

function linkFree(before: Header | null, next: Header | null): void {
  if (before === null) firstFree = next;
  else before.next = next;
}

function mergeWithNext(free: Header): void {
  const next = free.next;
  if (next === null || next.start !== free.end) return;
  free.size += next.size;
  free.next = next.next;
}
