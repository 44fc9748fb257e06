import { figure } from "../harness/report.js";
import type { Row } from "../harness/table.js";

/** `isEqual` is whether the answers match those that the row is set against, if there are any. */
export function embeddingRow(task: string, milliseconds: number, note = "", isEqual?: boolean): Row {
  const verdict = isEqual ? "equal" : "wrong";
  return {
    cells: [task, figure.format(milliseconds), note, isEqual === undefined ? "" : verdict],
    isRight: isEqual !== false,
  };
}

export function remarkRow(remark: string): Row {
  return { cells: [remark, "", "", ""], isRight: true };
}
