// Keeps the worker's answers up to date with the scene. It asks one question at a time, so edits never pile up.
import { proxy, type Remote } from "comlink";
import { LANES, type Lane, lanesInUse, searchOf } from "../model/settings.js";
import type { Field } from "../worker/field.js";
import type { Replay } from "../worker/replay.js";
import type { Outcome, Query } from "../worker/route.js";
import type { Workbench } from "../worker/workbench.js";
import type { Scene } from "./scene.js";

/** A slower replay or field waits until the scene is still, because it would hold up the next route. */
const QUICK_SEARCH_MS = 25;

/** An answer, and the question that it answers. */
class Slot<Value> {
  value: Value | null = null;
  question: string | null = null;

  clear(): void {
    this.value = null;
    this.question = null;
  }
}

/** Fires `change` when an answer, `isBusy` or `preparedShare` changes, and `error` when the worker fails. */
export class Answers extends EventTarget {
  readonly outcomes = { A: new Slot<Outcome>(), B: new Slot<Outcome>() };
  readonly replays = { A: new Slot<Replay>(), B: new Slot<Replay>() };
  readonly field = new Slot<Field>();
  isBusy = false;
  /** How much of `prepare()` is done, while it runs. */
  preparedShare: number | null = null;

  readonly #workbench: Remote<Workbench>;
  readonly #scene: Scene;

  constructor(workbench: Remote<Workbench>, scene: Scene) {
    super();
    this.#workbench = workbench;
    this.#scene = scene;
    workbench.watchPreparation(
      proxy((share) => {
        this.preparedShare = share < 1 ? share : null;
        this.#announce();
      }),
    );
    scene.addEventListener("map", () => {
      for (const lane of LANES) this.#forget(lane);
      this.field.clear();
    });
    scene.addEventListener("change", () => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    if (this.isBusy || !this.#scene.hasMap) return;
    this.isBusy = true;
    this.#announce();
    while (await this.#askRound());
    this.isBusy = false;
    this.#announce();
  }

  /** Gives each answer a turn, so that none starves while the scene keeps changing. False if all were current. */
  async #askRound(): Promise<boolean> {
    const asked = [];
    for (const lane of LANES) asked.push(await this.#askRoute(lane));
    asked.push(await this.#askField());
    for (const lane of LANES) asked.push(await this.#askReplay(lane));
    return asked.includes(true);
  }

  async #askRoute(lane: Lane): Promise<boolean> {
    if (lanesInUse(this.#scene.settings).includes(lane)) {
      return this.#ask(this.outcomes[lane], this.#queryOf(lane), (query) => this.#workbench.route(query));
    }
    this.#forget(lane);
    return false;
  }

  async #askField(): Promise<boolean> {
    const { settings, ends, isEditing } = this.#scene;
    if (settings.overlay !== "field" && !settings.crowd) {
      this.field.clear();
      return false;
    }
    if (isEditing && (this.field.value?.milliseconds ?? 0) >= QUICK_SEARCH_MS) return false;
    return this.#ask(this.field, { goal: ends.goal, size: settings.unitSize }, (query) => this.#workbench.field(query));
  }

  async #askReplay(lane: Lane): Promise<boolean> {
    const { value: outcome, question } = this.outcomes[lane];
    const query = this.#queryOf(lane);
    const isStill = !this.#scene.isEditing && question === this.#spell(query);
    const isWanted = this.#scene.settings.overlay === "search" && outcome?.kind === "route" && outcome.isReplayable;
    if (isWanted && (isStill || outcome.milliseconds < QUICK_SEARCH_MS)) {
      return this.#ask(this.replays[lane], query, (query) => this.#workbench.replay(query));
    }
    this.replays[lane].clear();
    return false;
  }

  async #ask<Input, Value>(
    slot: Slot<Value>,
    input: Input,
    ask: (input: Input) => Promise<Value | null>,
  ): Promise<boolean> {
    const { map } = this.#scene;
    const question = this.#spell(input);
    if (slot.question === question) return false;
    // The worker may have moved on to another map, and then neither its answer nor its complaint counts.
    const value = await ask(input).catch((error: unknown) => {
      if (map === this.#scene.map) this.dispatchEvent(new ErrorEvent("error", { error }));
      return null;
    });
    if (map === this.#scene.map) Object.assign(slot, { question, value });
    this.#announce();
    return true;
  }

  #queryOf(lane: Lane): Query {
    return { ...this.#scene.ends, ...searchOf(this.#scene.settings, lane) };
  }

  #spell(input: unknown): string {
    return JSON.stringify([this.#scene.revision, input]);
  }

  #forget(lane: Lane): void {
    this.outcomes[lane].clear();
    this.replays[lane].clear();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
