// Binds the side panel's controls to the settings of the same names.

import {
  isSettingName,
  LANES,
  type Lane,
  RECIPE_NAMES,
  readSetting,
  type SettingName,
  searchOf,
  takesPreparation,
  takesWeight,
} from "../model/settings.js";
import type { Scene } from "../scene/scene.js";
import { Memo } from "../view/memo.js";
import { find, onClick, setShown, setText, stamp } from "./dom.js";
import { showProblem } from "./notice.js";

type Control = HTMLInputElement | HTMLSelectElement;

/** Random seeds stay short enough to read out. */
const RANDOM_SEED_LIMIT = 100_000;
const WEIGHT_DECIMALS = 1;

export function bindPanel(scene: Scene, generate: () => void): void {
  const form = find("#settings", HTMLFormElement);
  for (const lane of LANES) {
    const group = stamp("#search-template", "#searches", lane);
    group.ariaLabel = `Search ${lane}`;
    for (const control of controlsIn(group)) control.name += lane;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  for (const control of controlsIn(form)) {
    const { name, type } = control;
    if (!isSettingName(name)) continue;
    // A slider acts as it moves, but a number only once it has been typed in full.
    control.addEventListener(type === "range" ? "input" : "change", () => {
      const change = readSetting(name, textOf(control));
      if (change === null) {
        showProblem(`The ${name} was not changed. ${control.validationMessage}`);
        showSetting(control, name, scene);
        return;
      }
      scene.change(change);
      if (RECIPE_NAMES.includes(name)) generate();
    });
  }
  onClick("#shuffle", () => {
    scene.change({ seed: Math.floor(Math.random() * RANDOM_SEED_LIMIT) });
    generate();
  });

  // No generated map is picked while a file is on show, until the user picks the next one.
  scene.addEventListener("map", () => {
    for (const radio of form.querySelectorAll<HTMLInputElement>("[name=map]")) radio.checked = false;
  });

  const memo = new Memo();
  const update = (): void => {
    if (memo.isNew(scene.settings, scene.map)) showSettings(form, scene);
  };
  scene.addEventListener("change", update);
  update();
}

function showSettings(form: HTMLFormElement, scene: Scene): void {
  for (const control of controlsIn(form)) {
    if (isSettingName(control.name)) showSetting(control, control.name, scene);
  }
  for (const lane of LANES) showSearch(find(`[data-lane=${lane}]`, HTMLElement, form), lane, scene);
  setText("#unit-size", String(scene.settings.unitSize));
  setShown("#recipe", scene.map.file === null);
  setShown("#patrols", scene.map.hasPatrols);
  document.body.classList.toggle("comparing", scene.settings.compare);
}

function showSetting(control: Control, name: SettingName, { settings, map }: Scene): void {
  const text = String(settings[name]);
  if (control instanceof HTMLSelectElement || !["checkbox", "radio"].includes(control.type)) control.value = text;
  else if (name !== "map" || map.file === null)
    control.checked = text === (control.type === "radio" ? control.value : "true");
}

function showSearch(group: HTMLElement, lane: Lane, { settings }: Scene): void {
  const { algorithm, weight } = searchOf(settings, lane);
  find(`[name=weight${lane}]`, HTMLInputElement, group).disabled = !takesWeight(algorithm);
  find(`[name=prepare${lane}]`, HTMLInputElement, group).disabled = !takesPreparation(algorithm);
  setText(".weight", weight.toFixed(WEIGHT_DECIMALS), group);
}

function controlsIn(root: ParentNode): NodeListOf<Control> {
  return root.querySelectorAll<Control>("input[name], select[name]");
}

function textOf(control: Control): string {
  return control instanceof HTMLInputElement && control.type === "checkbox" ? String(control.checked) : control.value;
}
