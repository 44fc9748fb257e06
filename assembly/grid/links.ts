// One-way links, sorted by either end. Their order, and so a search's ties, do not depend on the order of edits.
import { create } from "../memory/allocator";
import { List } from "../memory/list";

const POSITION_BITS = 32;

/** Links sorted by their near end, then by their far one. */
@unmanaged
export class LinkIndex {
  private keys: List<u64>;
  private costs: List<f64>;

  static create(owner: usize): LinkIndex {
    const index = create<LinkIndex>(owner);
    index.keys = create<List<u64>>(owner);
    index.costs = create<List<f64>>(owner);
    return index;
  }

  @inline get count(): i32 {
    return this.keys.length;
  }

  @inline nearEnd(link: i32): u32 {
    return <u32>(this.keys.get(link) >> POSITION_BITS);
  }

  @inline farEnd(link: i32): u32 {
    return <u32>this.keys.get(link);
  }

  @inline cost(link: i32): f64 {
    return this.costs.get(link);
  }

  /** Walk on from here while `isAt` holds. */
  firstAt(near: u32): i32 {
    return this.placeOf(keyOf(near, 0));
  }

  isAt(link: i32, near: u32): bool {
    return link < this.count && this.nearEnd(link) === near;
  }

  /** Infinity if there is no such link. */
  costBetween(near: u32, far: u32): f64 {
    const link = this.placeOf(keyOf(near, far));
    return this.isAt(link, near) && this.farEnd(link) === far ? this.cost(link) : Infinity;
  }

  reserve(): void {
    this.keys.reserve();
    this.costs.reserve();
  }

  set(near: u32, far: u32, cost: f64): void {
    const link = this.placeOf(keyOf(near, far));
    if (this.costBetween(near, far) < Infinity) {
      this.keys.remove(link);
      this.costs.remove(link);
    }
    if (cost === Infinity) return;
    this.keys.insert(link, keyOf(near, far));
    this.costs.insert(link, cost);
  }

  private placeOf(key: u64): i32 {
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.keys.get(middle) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function keyOf(near: u32, far: u32): u64 {
  return ((<u64>near) << POSITION_BITS) | far;
}

@unmanaged
export class Links {
  outgoing: LinkIndex;
  incoming: LinkIndex;

  static create(owner: usize): Links {
    const links = create<Links>(owner);
    links.outgoing = LinkIndex.create(owner);
    links.incoming = LinkIndex.create(owner);
    return links;
  }

  /** Infinity removes the link. */
  set(from: u32, to: u32, cost: f64): void {
    this.outgoing.reserve();
    this.incoming.reserve();
    this.outgoing.set(from, to, cost);
    this.incoming.set(to, from, cost);
  }

  haveEndAt(position: u32): bool {
    const outgoing = this.outgoing;
    const incoming = this.incoming;
    return outgoing.isAt(outgoing.firstAt(position), position) || incoming.isAt(incoming.firstAt(position), position);
  }
}
