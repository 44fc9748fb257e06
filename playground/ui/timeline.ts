// The controls that play a search back.
import type { Playback } from "../scene/playback.js";
import { find, onClick, setText } from "./dom.js";
import { formatCount } from "./format.js";

const scrubber = find("#scrubber", HTMLInputElement);

export function bindTimeline(playback: Playback, refresh: () => void): void {
  const seek = (step: number): void => {
    playback.seek(step);
    refresh();
  };
  onClick("#play", () => {
    playback.toggle();
    refresh();
  });
  onClick("#step-back", () => seek(playback.step - 1));
  onClick("#step-on", () => seek(playback.isAtEnd ? 1 : playback.step + 1));
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
}

export function showTimeline({ step, length, isPlaying }: Playback): void {
  find("#timeline", HTMLFieldSetElement).disabled = length === 0;
  find("#play", HTMLButtonElement).ariaPressed = String(isPlaying);
  scrubber.max = String(length);
  scrubber.valueAsNumber = step;
  scrubber.style.setProperty("--played", `calc(100% * ${step / Math.max(length, 1)})`);
  const describe = (shown: number): string => `${formatCount(shown)} / ${formatCount(length)}`;
  setText("#step", describe(step));
  find("#step", HTMLElement).style.setProperty("--letters", String(describe(length).length));
}
