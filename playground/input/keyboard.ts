// The keyboard on a pane that has the focus: a cursor that paints and places the ends.
import type { Point } from "leapgrid";
import { clampCell, type EndName } from "../model/geometry.js";
import type { Controlled } from "./pointer.js";

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const END_KEYS: Readonly<Record<string, EndName | undefined>> = { s: "start", g: "goal" };
const PAINT_KEY = " ";
/** With Shift an arrow crosses this much of the screen, whatever the zoom. */
const STRIDE_PIXELS = 40;

export function listenToKeyboard(element: HTMLElement, { scene, camera, hand, refresh }: Controlled): void {
  const cursor = (): Point => hand.cell ?? clampCell(camera.cellUnder(camera.toScreen(camera.centre)), scene.map);
  let isPainting = false;

  const moveCursor = (arrow: Point, cells: number): void => {
    const { x, y } = cursor();
    hand.cell = clampCell({ x: x + arrow.x * cells, y: y + arrow.y * cells }, scene.map);
    camera.reveal(hand.cell);
    if (isPainting) scene.extendStroke(hand.cell);
  };
  const lift = (): void => {
    if (isPainting) scene.setEditing(false);
    isPainting = false;
  };

  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const end = END_KEYS[event.key.toLowerCase()];
    const isOurs = arrow !== undefined || end !== undefined || event.key === PAINT_KEY;
    if (!isOurs || !scene.hasMap || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    hand.cell = cursor();
    if (arrow !== undefined) moveCursor(arrow, event.shiftKey ? Math.ceil(STRIDE_PIXELS / camera.scale) : 1);
    else if (end !== undefined) scene.moveEnd(end, hand.cell);
    else if (!isPainting) {
      isPainting = true;
      hand.press(scene, hand.cell);
    }
    refresh();
  });
  element.addEventListener("keyup", ({ key }) => {
    if (key === PAINT_KEY) lift();
  });
  element.addEventListener("focus", () => {
    if (element.matches(":focus-visible") && scene.hasMap) hand.cell = cursor();
    refresh();
  });
  element.addEventListener("blur", () => {
    lift();
    hand.cell = null;
    refresh();
  });
}
