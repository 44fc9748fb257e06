// Puts a run's results into the documentation.
import { readFileSync, writeFileSync } from "node:fs";

export const PAGE = "docs/performance.md";
const CHART_NAME = "performance.svg";
/** From the heading up to the next one of its level. */
const RESULTS_SECTION = /^## Results$.*?(?=^## )/ms;

export function publish(markdown: string, chart: string): void {
  const page = readFileSync(PAGE, "utf8");
  if (!RESULTS_SECTION.test(page)) throw new Error(`${PAGE} needs a "## Results" section, and another after it.`);
  const section = `## Results\n\n![The query time of each library, from the first table](${CHART_NAME})\n\n${markdown}\n\n`;
  writeFileSync(`docs/${CHART_NAME}`, chart);
  writeFileSync(
    PAGE,
    page.replace(RESULTS_SECTION, () => section),
  );
}
