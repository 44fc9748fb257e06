import { NO_NODE, Node, Nodes } from "./nodes";

/** First in, first out: all the order that a search needs when every step costs the same. */
@unmanaged
export class Line {
  nodes: Nodes;
  private first: i32;
  private last: i32;

  clear(): void {
    this.first = NO_NODE;
  }

  @inline push(index: i32, node: Node): void {
    node.link = NO_NODE;
    if (this.first === NO_NODE) this.first = index;
    else this.nodes.at(this.last).link = index;
    this.last = index;
  }

  /** The key of the next node, or Infinity if the line is empty. */
  @inline peek(): f64 {
    return this.first === NO_NODE ? Infinity : this.nodes.at(this.first).key;
  }

  @inline pop(): i32 {
    const index = this.first;
    this.first = this.nodes.at(index).link;
    return index;
  }
}
