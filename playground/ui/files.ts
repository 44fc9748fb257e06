// Takes files from the picker or a drop, and lets the user say which tiles of a Tiled map are walls.
import type { Scene } from "../scene/scene.js";
import type { DroppedFile } from "../worker/files.js";
import { find, onClick, setShown, setText } from "./dom.js";
import type { Loader } from "./loader.js";
import { showProblem } from "./notice.js";

const MAX_MEBIBYTES = 256;
const MEBIBYTE = 2 ** 20;

export function bindFiles(scene: Scene, loader: Loader): void {
  const picker = find("#picker", HTMLInputElement);
  const layer = find("#layer", HTMLSelectElement);
  const property = find("#property", HTMLInputElement);
  let openFiles: readonly DroppedFile[] = [];

  const showFile = (): void => {
    const { file } = scene.map;
    setShown("#file", file !== null);
    if (file === null) return;
    setText("#file-name", file.name);
    setShown("#tiled", file.layers.length > 0);
    layer.replaceChildren(...file.layers.map((name) => new Option(name, name)));
    layer.value = file.layer ?? "";
    layer.disabled = file.property !== "";
    property.value = file.property;
  };
  const open = async (list: FileList | null | undefined): Promise<void> => {
    if (!list?.length) return;
    const files = await readAll([...list]);
    if (await loader.open({ files })) openFiles = files;
  };

  scene.addEventListener("map", showFile);
  onClick("#open", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files).catch(showProblem);
    // Or picking the same file again would change nothing.
    picker.value = "";
  });
  find("#tiled", HTMLElement).addEventListener("change", async () => {
    if (!(await loader.open({ files: openFiles, layer: layer.value, property: property.value.trim() }))) showFile();
  });

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setShown("#drop", true);
  });
  find("#drop", HTMLElement).addEventListener("dragleave", () => setShown("#drop", false));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    setShown("#drop", false);
    open(event.dataTransfer?.files).catch(showProblem);
  });
}

async function readAll(files: readonly File[]): Promise<DroppedFile[]> {
  if (files.reduce((total, { size }) => total + size, 0) > MAX_MEBIBYTES * MEBIBYTE) {
    throw new RangeError(`The playground opens up to ${MAX_MEBIBYTES} MiB of files at once.`);
  }
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
}
