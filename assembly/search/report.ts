// What a search leaves for the host to read: a header in the order of `AnswerWord`, and then the lists that were asked
// for, each after its length. A batch's answers lie back to back.
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { Algorithm, AnswerWord, Outcome, WORDS_PER_DOUBLE } from "../protocol";

@unmanaged
export class Report {
  cost: f64;
  outcome: Outcome;
  algorithm: Algorithm;
  expanded: i32;
  isTracing: bool;
  forwardExpanded: List<u32>;
  forwardOpen: List<u32>;
  backwardExpanded: List<u32>;
  backwardOpen: List<u32>;
  answers: List<u32>;

  static create(owner: usize): Report {
    const report = create<Report>(owner);
    report.forwardExpanded = create<List<u32>>(owner);
    report.forwardOpen = create<List<u32>>(owner);
    report.backwardExpanded = create<List<u32>>(owner);
    report.backwardOpen = create<List<u32>>(owner);
    report.answers = create<List<u32>>(owner);
    return report;
  }

  clear(isTracing: bool): void {
    this.expanded = 0;
    this.isTracing = isTracing;
    if (!isTracing) return;
    this.forwardExpanded.length = 0;
    this.forwardOpen.length = 0;
    this.backwardExpanded.length = 0;
    this.backwardOpen.length = 0;
  }

  addHeader(): void {
    const answers = this.answers;
    answers.extend(answers.length % WORDS_PER_DOUBLE);
    memory.copy(answers.extend(AnswerWord.Lists), changetype<usize>(this), AnswerWord.Lists * sizeof<u32>());
  }

  addList(positions: List<u32>): void {
    this.answers.push(positions.length);
    memory.copy(this.answers.extend(positions.length), positions.items.addressOf(0), positions.length * sizeof<u32>());
  }

  addTrace(): void {
    this.addList(this.forwardExpanded);
    this.addList(this.forwardOpen);
    this.addList(this.backwardExpanded);
    this.addList(this.backwardOpen);
  }
}
