// The one message that floats over the map.
import { find, onClick, setText } from "./dom.js";

const NEWS_MS = 3000;

const element = find("#notice", HTMLElement);
let timer: number | undefined;

onClick("#notice button", dismissNotice);

/** Goes away by itself. */
export function showNews(text: string): void {
  show(text, "news");
  timer = window.setTimeout(dismissNotice, NEWS_MS);
}

/** Stays until it is dismissed. */
export function showProblem(problem: unknown): void {
  show(problem instanceof Error ? problem.message : String(problem), "problem");
}

export function dismissNotice(): void {
  element.hidden = true;
}

function show(text: string, kind: "news" | "problem"): void {
  clearTimeout(timer);
  element.hidden = false;
  element.dataset.kind = kind;
  setText("p", text, element);
}
