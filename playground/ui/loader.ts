// Has the worker load a map, from a recipe, a link or files, and puts it on show.
import type { Remote } from "comlink";
import { type LinkedScene, readLink } from "../scene/link.js";
import type { Scene } from "../scene/scene.js";
import type { FileRequest } from "../worker/files.js";
import type { MapSurvey } from "../worker/survey.js";
import type { Workbench } from "../worker/workbench.js";
import { dismissNotice, showProblem } from "./notice.js";

export class Loader {
  readonly #workbench: Remote<Workbench>;
  readonly #scene: Scene;
  #pending = 0;

  constructor(workbench: Remote<Workbench>, scene: Scene) {
    this.#workbench = workbench;
    this.#scene = scene;
  }

  generate(linked?: LinkedScene): void {
    this.#load(this.#workbench.generate(this.#scene.settings), linked);
  }

  followLink(fragment: string): void {
    const linked = readLink(fragment);
    this.#scene.change(linked.settings);
    this.generate(linked);
    if (linked.unread.length > 0) showProblem(`Parts of the link could not be read: ${linked.unread.join(", ")}.`);
  }

  /** Resolves to whether the files could be read. If not, the scene is as it was. */
  open(request: FileRequest): Promise<boolean> {
    return this.#load(this.#workbench.open(request));
  }

  async #load(loading: Promise<MapSurvey>, linked?: LinkedScene): Promise<boolean> {
    dismissNotice();
    this.#countPending(1);
    try {
      this.#scene.show(await loading, linked);
      return true;
    } catch (error) {
      showProblem(error);
      return false;
    } finally {
      this.#countPending(-1);
    }
  }

  #countPending(change: number): void {
    this.#pending += change;
    this.#scene.setLoading(this.#pending > 0);
  }
}
