// The frame loop. It draws when something has changed, and keeps drawing only while something moves.
import type { Point } from "leapgrid";
import { Hand } from "../input/hand.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { type Controlled, listenToPointer } from "../input/pointer.js";
import { type Lane, lanesInUse, searchOf } from "../model/settings.js";
import type { Answers } from "../scene/answers.js";
import { Crowd } from "../scene/crowd.js";
import { Playback } from "../scene/playback.js";
import type { Scene } from "../scene/scene.js";
import { Camera } from "../view/camera.js";
import { Pane } from "../view/pane.js";
import { find, onClick, stamp } from "./dom.js";
import { FrameMeter } from "./frame-meter.js";
import { routeOf, showScore } from "./scoreboard.js";
import { showStatus } from "./status.js";
import { bindTimeline, showTimeline } from "./timeline.js";

const PATROL_STEP_MS = 110;
/** A longer gap between frames is a pause, such as a hidden tab, and not time to catch up on. */
const MAX_FRAME_MS = 250;

export class Stage implements Controlled {
  readonly scene: Scene;
  readonly camera = new Camera();
  readonly hand = new Hand();
  readonly #answers: Answers;
  readonly #playback = new Playback();
  readonly #crowd: Crowd;
  readonly #meter = new FrameMeter();
  readonly #lanes: Readonly<Record<Lane, { root: HTMLElement; pane: Pane }>>;
  #isFrameDue = false;
  /** `null` unless the last frame asked for another. */
  #lastFrame: number | null = null;
  #isPatrolMoving = false;

  constructor(scene: Scene, answers: Answers) {
    this.scene = scene;
    this.#answers = answers;
    this.#crowd = new Crowd(scene);
    this.#lanes = { A: this.#addLane("A"), B: this.#addLane("B") };
    bindTimeline(this.#playback, this.refresh);
    scene.addEventListener("map", () => {
      this.camera.fit(scene.map);
      this.hand.cell = null;
      this.#playback.seek(Infinity);
    });
    for (const source of [scene, answers]) source.addEventListener("change", this.refresh);
    // The panes are of one size, so they share a camera.
    new ResizeObserver(([{ contentRect }]) => {
      this.camera.resize({ width: contentRect.width, height: contentRect.height });
      this.refresh();
    }).observe(find(".map", HTMLElement, this.#lanes.A.root));
    setInterval(() => this.#movePatrols(), PATROL_STEP_MS);
  }

  readonly refresh = (): void => {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => this.#frame(now));
  };

  #addLane(lane: Lane): { root: HTMLElement; pane: Pane } {
    const root = stamp("#pane-template", "#panes", lane);
    const map = find(".map", HTMLElement, root);
    root.ariaLabel = `Result ${lane}`;
    listenToPointer(map, this);
    listenToKeyboard(map, this);
    onClick(".remark button", () => this.scene.prepareAgain(), root);
    return { root, pane: new Pane(map) };
  }

  #frame(now: number): void {
    const began = performance.now();
    const elapsed = this.#lastFrame === null ? 0 : now - this.#lastFrame;
    this.#isFrameDue = false;
    const lanes = lanesInUse(this.scene.settings);
    const playback = this.#playback;
    playback.length = Math.max(...lanes.map((lane) => this.#answers.replays[lane].value?.order.length ?? 0));
    const played = Math.min(elapsed, MAX_FRAME_MS);
    playback.advance(played);
    const field = this.scene.settings.crowd ? this.#answers.field.value : null;
    const crowd = field === null ? [] : this.#crowd.advance(field.nextIndex, played);
    for (const lane of lanes) this.#showLane(lane, crowd);
    showTimeline(playback);
    showStatus(this.scene, this.#answers, this.hand.cell);
    if (field !== null) this.#meter.record(crowd.length, elapsed, performance.now() - began);
    const isMoving = playback.isPlaying || field !== null;
    this.#lastFrame = isMoving ? now : null;
    if (isMoving) this.refresh();
  }

  #showLane(lane: Lane, crowd: readonly Point[]): void {
    const { scene, camera, hand } = this;
    const { outcomes, replays } = this.#answers;
    const { root, pane } = this.#lanes[lane];
    const outcome = outcomes[lane].value;
    const replay = replays[lane].value;
    const step = Math.min(this.#playback.step, replay?.order.length ?? 0);
    const field = scene.settings.overlay === "field" ? this.#answers.field.value : null;
    const picture = { scene, route: routeOf(outcome), replay, step, field, crowd, cursor: hand.reach };
    if (scene.hasMap) pane.draw(camera, picture);
    showScore(root, searchOf(scene.settings, lane), outcome, lane === "A" ? null : routeOf(outcomes.A.value));
  }

  /** Patrols wait for the search to keep up, and stand still while one is played back. */
  async #movePatrols(): Promise<void> {
    const isLive = this.scene.map.hasPatrols && this.scene.settings.patrols && !document.hidden;
    if (!isLive || this.#isPatrolMoving || this.#answers.isBusy || !this.#playback.isAtEnd) return;
    this.#isPatrolMoving = true;
    await this.scene.movePatrols();
    this.#isPatrolMoving = false;
  }
}
