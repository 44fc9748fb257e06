// The tools, the brush, undo and zoom, and the keys that stand for them.
import type { Controlled } from "../input/pointer.js";
import { clamp } from "../model/geometry.js";
import { isPaint, MAX_BRUSH_SIZE } from "../model/strokes.js";
import { find, onClick, setText } from "./dom.js";

const ZOOM_STEP = 1.6;
/** A new map gets a brush that is about this share of its side, so that a stroke shows. */
const BRUSH_SHARE = 1 / 80;

export function bindToolbar({ scene, camera, hand, refresh }: Controlled): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>("[name=tool]")) {
    radio.checked = radio.value === hand.tool;
    radio.addEventListener("change", () => {
      hand.tool = isPaint(radio.value) ? radio.value : "pan";
      refresh();
    });
  }

  const brush = find("#brush", HTMLInputElement);
  const setBrushSize = (size: number): void => {
    hand.brushSize = clamp(Math.round(size), 1, MAX_BRUSH_SIZE);
    brush.valueAsNumber = hand.brushSize;
    setText("#brush-size", String(hand.brushSize));
    refresh();
  };
  brush.max = String(MAX_BRUSH_SIZE);
  brush.addEventListener("input", () => setBrushSize(brush.valueAsNumber));
  scene.addEventListener("map", () => setBrushSize(Math.max(scene.map.width, scene.map.height) * BRUSH_SHARE));

  onClick("#undo", () => scene.undo());
  onClick("#clear", () => scene.clearDrawing());
  scene.addEventListener("change", () => {
    for (const id of ["#undo", "#clear"]) find(id, HTMLButtonElement).disabled = scene.strokes.length === 0;
  });

  const moves = {
    "#zoom-in": () => camera.zoom(ZOOM_STEP),
    "#zoom-out": () => camera.zoom(1 / ZOOM_STEP),
    "#fit": () => camera.fit(),
  };
  for (const [id, move] of Object.entries(moves)) {
    onClick(id, () => {
      move();
      refresh();
    });
  }
  document.addEventListener("keydown", pressShortcut);
}

/** Clicks the control whose `data-keys` lists the key. */
function pressShortcut(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element && event.target.matches("select, [type=number], [type=text], dialog *");
  if (isTyping || event.altKey) return;
  const key = (event.ctrlKey || event.metaKey ? "control+" : "") + event.key.toLowerCase();
  const controls = [...document.querySelectorAll<HTMLElement>("[data-keys]")];
  const control = controls.find(({ dataset }) => dataset.keys?.split(" ").includes(key));
  if (control === undefined) return;
  event.preventDefault();
  control.click();
}
