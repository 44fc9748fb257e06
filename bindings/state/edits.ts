// Tells listeners what happens to a grid.
import { checkBoolean, checkOptionNames, wrongType } from "../checks/values.js";
import type { Point, Rect } from "../model/types.js";

/** The arguments that each kind of edit reports. */
interface EditArguments {
  setCost: [x: number, y: number, cost: number];
  fill: [rect: Rect, cost: number];
  setBlocked: [x: number, y: number, blocked: boolean];
  setMoveBlocked: [from: Point, to: Point, blocked: boolean];
  addLink: [from: Point, to: Point, cost: number];
  removeLink: [from: Point, to: Point];
  prepare: [options: { readonly maxBytes: number }];
  dispose: [];
}

/** A call that changed a grid, as plain data. `Reflect.apply(copy[method], copy, args)` repeats it on a copy. */
export type GridEdit = {
  [Method in keyof EditArguments]: {
    /** The method of `Grid` that was called. */
    readonly method: Method;
    /** Copies of its arguments. */
    readonly args: Readonly<EditArguments[Method]>;
  };
}[keyof EditArguments];

/** Hears of an edit just after it is made. */
export type EditListener = (edit: GridEdit) => void;

/** The options of `Grid.onEdit`. */
export interface OnEditOptions {
  /** Calls this listener before those already added, so that it misses nothing if they throw or edit. Default `false`. */
  readonly first?: boolean | undefined;
}

const OPTION_NAMES = ["first"];

export class EditListeners {
  // Replaced and never changed, so that a listener can add or remove one in the middle of `tell`.
  #entries: readonly { readonly listener: EditListener }[] = [];

  /** Returns the function that removes the listener. */
  add(listener: EditListener, options: OnEditOptions): () => void {
    if (typeof listener !== "function") throw wrongType("listener", "a function", listener);
    checkOptionNames(options, OPTION_NAMES);
    const { first = false } = options;
    const entry = { listener };
    this.#entries = checkBoolean("first", first) ? [entry, ...this.#entries] : [...this.#entries, entry];
    return () => {
      this.#entries = this.#entries.filter((other) => other !== entry);
    };
  }

  tell(edit: GridEdit): void {
    for (const { listener } of this.#entries) listener(edit);
  }
}
