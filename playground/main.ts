// Starts the worker and wires the page together.
import { wrap } from "comlink";
import { DEFAULT_SETTINGS } from "./model/settings.js";
import { Answers } from "./scene/answers.js";
import { Scene } from "./scene/scene.js";
import { bindAddress } from "./ui/address.js";
import { find, onClick } from "./ui/dom.js";
import { bindFiles } from "./ui/files.js";
import { Loader } from "./ui/loader.js";
import { showProblem } from "./ui/notice.js";
import { bindPanel } from "./ui/panel.js";
import { Stage } from "./ui/stage.js";
import { bindToolbar } from "./ui/toolbar.js";
import { COLOURS } from "./view/palette.js";
import type { Workbench } from "./worker/workbench.js";

const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
const workbench = wrap<Workbench>(worker);
const scene = new Scene(workbench, DEFAULT_SETTINGS);
const answers = new Answers(workbench, scene);
const loader = new Loader(workbench, scene);

worker.addEventListener("error", () => showProblem("The worker that runs the searches failed. Reload the page."));
answers.addEventListener("error", (event) => showProblem((event as ErrorEvent).error));
for (const [name, colour] of Object.entries(COLOURS)) document.body.style.setProperty(`--${name}`, colour);

bindPanel(scene, () => loader.generate());
bindToolbar(new Stage(scene, answers));
bindFiles(scene, loader);
bindAddress(scene);
onClick("#show-help", () => find("#help", HTMLDialogElement).showModal());

window.addEventListener("hashchange", () => loader.followLink(location.hash));
loader.followLink(location.hash);
