// Mouse, pen and touch on a pane: painting, dragging an end, panning, and zooming by wheel or pinch.
import type { Point } from "leapgrid";
import { clampCell, distanceBetween, END_NAMES, type EndName, isSameCell } from "../model/geometry.js";
import { brushAt } from "../model/strokes.js";
import type { Scene } from "../scene/scene.js";
import type { Camera } from "../view/camera.js";
import { markerRadius } from "../view/figures.js";
import type { Hand } from "./hand.js";

const MAIN_BUTTON = 0;
/** How far outside its marker an end can be taken hold of. */
const GRAB_PIXELS = { touch: 14, other: 3 };
/** A finger paints only after moving this far, because it may be the first of a pinch. */
const TOUCH_SLOP_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 1.002;
/** A wheel's lines and pages, and a trackpad's pinch, come in far smaller numbers than pixels do. */
const COARSE_WHEEL_GAIN = 8;

/** `"touch"` is a finger that has not yet begun to paint. */
type Gesture = EndName | "paint" | "touch" | "pan";

export interface Controlled {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly hand: Hand;
  /** Asks for a frame, after a change to the camera or the hand. */
  readonly refresh: () => void;
}

export function listenToPointer(element: HTMLElement, { scene, camera, hand, refresh }: Controlled): void {
  const pressed = new Map<number, Point>();
  let gesture: Gesture = "pan";

  const positionOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const isOnMap = (position: Point): boolean => {
    const cell = camera.cellUnder(position);
    return isSameCell(cell, clampCell(cell, scene.map));
  };
  const chooseGesture = (event: PointerEvent): Gesture => {
    if (pressed.size > 1 || event.button > MAIN_BUTTON) return "pan";
    const position = positionOf(event);
    const isTouch = event.pointerType === "touch";
    const distanceTo = (name: EndName): number =>
      distanceBetween(position, camera.middleOf(scene.ends[name], scene.settings.unitSize));
    const [nearest] = END_NAMES.toSorted((a, b) => distanceTo(a) - distanceTo(b));
    if (distanceTo(nearest) <= markerRadius(camera) + GRAB_PIXELS[isTouch ? "touch" : "other"]) return nearest;
    if (hand.tool === "pan" || !isOnMap(position)) return "pan";
    return isTouch ? "touch" : "paint";
  };
  const beginPainting = (position: Point): void => {
    gesture = "paint";
    hand.press(scene, camera.cellUnder(position));
  };
  const moveCamera = (pointerId: number, from: Point, to: Point): void => {
    const [, pivot] = [...pressed].find(([id]) => id !== pointerId) ?? [];
    if (pivot === undefined) {
      camera.pan(to.x - from.x, to.y - from.y);
      return;
    }
    const spread = (finger: Point): number => Math.max(distanceBetween(finger, pivot), 1);
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    camera.zoom(spread(to) / spread(from), { x: (to.x + pivot.x) / 2, y: (to.y + pivot.y) / 2 });
  };
  const drag = (pointerId: number, from: Point, to: Point): void => {
    if (gesture === "touch" && distanceBetween(from, to) < TOUCH_SLOP_PIXELS) return;
    if (gesture === "touch") beginPainting(from);
    if (gesture === "pan") moveCamera(pointerId, from, to);
    else if (gesture === "start" || gesture === "goal")
      scene.moveEnd(gesture, brushAt(camera.cellUnder(to), scene.settings.unitSize));
    else scene.extendStroke(camera.cellUnder(to));
    pressed.set(pointerId, to);
  };

  element.addEventListener("pointerdown", (event) => {
    if (!scene.hasMap) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, positionOf(event));
    gesture = chooseGesture(event);
    if (gesture === "paint") beginPainting(positionOf(event));
    else scene.setEditing(gesture === "start" || gesture === "goal");
  });
  element.addEventListener("pointermove", (event) => {
    const position = positionOf(event);
    const from = pressed.get(event.pointerId);
    if (pressed.size === 0) gesture = chooseGesture(event);
    if (from !== undefined) drag(event.pointerId, from, position);
    element.dataset.gesture = gesture;
    hand.cell = event.pointerType !== "touch" && isOnMap(position) ? camera.cellUnder(position) : null;
    refresh();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      const position = pressed.get(event.pointerId);
      if (position === undefined) return;
      if (gesture === "touch" && type === "pointerup") beginPainting(position);
      pressed.delete(event.pointerId);
      scene.setEditing(false);
    });
  }
  element.addEventListener("pointerleave", () => {
    hand.cell = null;
    refresh();
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const isCoarse = event.ctrlKey || event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
      camera.zoom(ZOOM_PER_WHEEL_PIXEL ** (-event.deltaY * (isCoarse ? COARSE_WHEEL_GAIN : 1)), positionOf(event));
      refresh();
    },
    { passive: false },
  );
}
