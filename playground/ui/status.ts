// The small print round the map: progress, the legend and the cell under the cursor.
import type { Point } from "leapgrid";
import { lanesInUse, searchOf } from "../model/settings.js";
import { WALL_SHADE } from "../model/shades.js";
import type { Answers } from "../scene/answers.js";
import type { Scene } from "../scene/scene.js";
import { find, setShown, setText } from "./dom.js";
import { formatCount, formatTime } from "./format.js";

export function showStatus(scene: Scene, { isBusy, preparedShare, field }: Answers, cursor: Point | null): void {
  find("#panes", HTMLElement).ariaBusy = String(isBusy || scene.isLoading);
  setShown("#loading", scene.isLoading);
  setShown("#preparing", preparedShare !== null);
  find("#preparing progress", HTMLProgressElement).value = preparedShare ?? 0;
  setShown("#meter", field.value !== null);
  setShown("#crowd-meter", scene.settings.crowd);
  if (field.value !== null) setText("#field-time", formatTime(field.value.milliseconds));
  setText("#readout", describeCell(scene, cursor));
  showLegend(scene);
}

function describeCell({ map, shades, hasMap }: Scene, cell: Point | null): string {
  if (!hasMap) return "";
  if (cell === null) return `${formatCount(map.width)} × ${formatCount(map.height)}`;
  const isWall = shades[cell.y * map.width + cell.x] === WALL_SHADE;
  return `x ${cell.x + map.origin.x}, y ${cell.y + map.origin.y}${isWall ? ", wall" : ""}`;
}

function showLegend({ settings, obstacles }: Scene): void {
  const showsSearch = settings.overlay === "search";
  const isTwoWay = lanesInUse(settings).some((lane) => searchOf(settings, lane).algorithm === "bidirectional");
  const entries = {
    forward: showsSearch,
    "forward-open": showsSearch,
    backward: showsSearch && isTwoWay,
    field: settings.overlay === "field",
    patrol: obstacles.length > 0,
  };
  for (const [swatch, isShown] of Object.entries(entries)) setShown(`#legend li:has(.${swatch})`, isShown);
}
