// The two frontiers lie at constant addresses, which the compiler folds into the loops. Searches that are under way at
// once take turns there: each has a seat, to which its frontiers are moved while another search runs.
import { allocate } from "../memory/allocator";
import { FRONTIER_BYTES, Frontier } from "./frontier";

const SEAT_BYTES = 2 * FRONTIER_BYTES;
const FRONTIERS = memory.data(SEAT_BYTES, sizeof<v128>());
const NOBODY: usize = 0;

let occupant = NOBODY;

@unmanaged
export class Seat {
  /** It owns its frontiers' memory, and is taken. */
  static create(owner: usize): Seat {
    const seat = changetype<Seat>(allocate(SEAT_BYTES, owner));
    seat.take();
    seat.forward.initialize(changetype<usize>(seat));
    seat.backward.initialize(changetype<usize>(seat));
    return seat;
  }

  @inline get forward(): Frontier {
    return changetype<Frontier>(FRONTIERS);
  }

  @inline get backward(): Frontier {
    return changetype<Frontier>(FRONTIERS + FRONTIER_BYTES);
  }

  @inline take(): void {
    if (occupant !== changetype<usize>(this)) replaceOccupant(changetype<usize>(this));
  }
}

/** Call before any seat is released. */
export function vacateSeat(): void {
  if (occupant !== NOBODY) memory.copy(occupant, FRONTIERS, SEAT_BYTES);
  occupant = NOBODY;
}

function replaceOccupant(seat: usize): void {
  vacateSeat();
  memory.copy(FRONTIERS, seat, SEAT_BYTES);
  occupant = seat;
}
