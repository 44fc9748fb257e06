// The figures above a pane.
import type { PathStats } from "leapgrid";
import type { SearchSettings } from "../model/settings.js";
import type { Outcome, Route } from "../worker/route.js";
import { find, setShown, setText } from "./dom.js";
import { formatChange, formatCost, formatCount, formatTime } from "./format.js";

const TITLES: Readonly<Record<PathStats["algorithm"] | "auto", string>> = {
  auto: "Auto",
  astar: "A*",
  jps: "Jump point search",
  bidirectional: "Bidirectional A*",
  dijkstra: "Dijkstra",
  bfs: "Breadth-first",
  hierarchical: "Hierarchical",
  "dstar-lite": "D* Lite",
};
const FIGURES = { cost: formatCost, expanded: formatCount, milliseconds: formatTime, turns: formatCount };
const NO_FIGURE = "–";

/** `baseline` is the route that this one's figures are set against. */
export function showScore(
  root: HTMLElement,
  search: SearchSettings,
  outcome: Outcome | null,
  baseline: Route | null,
): void {
  const route = routeOf(outcome);
  setText(".title", TITLES[route?.algorithm ?? search.algorithm], root);
  setText(".traits", traitsOf(search, route).join(" · "), root);
  for (const name of Object.keys(FIGURES) as (keyof typeof FIGURES)[]) {
    const figure = find(`[data-figure=${name}]`, HTMLElement, root);
    setText(".value", route === null ? NO_FIGURE : FIGURES[name](route[name]), figure);
    setText(".change", route === null || baseline === null ? "" : formatChange(route[name], baseline[name]), figure);
  }
  const isSetAside = route?.isSetAside === true;
  const remark = isSetAside ? "A cell got cheaper, so the prepared data is set aside." : remarkOn(outcome);
  setText(".remark p", remark, root);
  setShown(".remark", remark !== "", root);
  setShown(".remark button", isSetAside, root);
}

export function routeOf(outcome: Outcome | null): Route | null {
  return outcome?.kind === "route" ? outcome : null;
}

function traitsOf({ algorithm, weight, smooth, size }: SearchSettings, route: Route | null): string[] {
  return [
    algorithm === "auto" && route !== null && "auto",
    weight > 1 && `ε ${weight}`,
    size > 1 && `${size} × ${size}`,
    smooth && "smoothed",
    route?.isPrepared === true && "prepared",
  ].filter((trait) => trait !== false);
}

function remarkOn(outcome: Outcome | null): string {
  if (outcome?.kind === "refusal") return outcome.reason;
  return outcome?.kind === "none" ? "No path leads from the start to the goal." : "";
}
