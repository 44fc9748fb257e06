/** Tells whether a drawing's inputs differ from those it was last made from. */
export class Memo {
  #inputs: readonly unknown[] = [];

  isNew(...inputs: unknown[]): boolean {
    const isNew = inputs.some((input, index) => input !== this.#inputs[index]);
    this.#inputs = inputs;
    return isNew;
  }
}
