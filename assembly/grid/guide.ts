// A guide holds the distances to one goal on the bare terrain, out to some radius. Obstacles only lengthen paths,
// so it is a consistent estimate wherever they stand. All navigators with one goal share a guide.
import { create, release } from "../memory/allocator";
import { Passability } from "./passability";
import { packDistance, Tiles, unpackDistance } from "./tiles";

/** Once a grid's guides fill this, none grows and other navigators search without one. */
const BUDGET_BYTES: usize = 96 << 20;

@unmanaged
class Distance {
  packed: u64;
}

@unmanaged
export class Guide {
  goal: u32;
  users: i32;
  next: Guide | null;
  /** No cell without a distance is nearer than this. It is 0 while the guide is empty. */
  radius: f64;
  terrainVersion: i64;
  private distances: Tiles<Distance>;

  get bytes(): usize {
    return changetype<usize>(this.distances) === 0 ? 0 : this.distances.bytes;
  }

  clear(): void {
    release(changetype<usize>(this.distances));
    this.distances = changetype<Tiles<Distance>>(0);
    this.radius = 0;
  }

  beginCharting(passability: Passability, terrainVersion: i64): void {
    this.clear();
    this.terrainVersion = terrainVersion;
    this.distances = Tiles.create<Distance>(passability, changetype<usize>(this));
  }

  @inline record(position: u32, distance: f64): void {
    this.distances.write(position).packed = packDistance(distance);
  }

  @inline distanceAt(position: u32): f64 {
    return min(unpackDistance(this.distances.read(position).packed), this.radius);
  }
}

@unmanaged
export class Guides {
  private first: Guide | null;

  /** Empties the guides to older terrain, and says how much more memory guides may take. */
  makeRoom(terrainVersion: i64): i64 {
    let room = <i64>BUDGET_BYTES;
    let guide = this.first;
    while (guide !== null) {
      if (guide.terrainVersion !== terrainVersion) guide.clear();
      room -= guide.bytes;
      guide = guide.next;
    }
    return room;
  }

  join(goal: u32): Guide {
    let guide = this.first;
    while (guide !== null && guide.goal !== goal) guide = guide.next;
    if (guide === null) {
      guide = create<Guide>(changetype<usize>(this));
      guide.goal = goal;
      guide.next = this.first;
      this.first = guide;
    }
    guide.users++;
    return guide;
  }

  leave(guide: Guide): void {
    if (--guide.users > 0) return;
    if (this.first === guide) this.first = guide.next;
    let other = this.first;
    while (other !== null) {
      if (other.next === guide) other.next = guide.next;
      other = other.next;
    }
    release(changetype<usize>(guide));
  }
}
