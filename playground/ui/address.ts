// Keeps the address bar holding a link to the scene.
import { fitsInLink, writeLink } from "../scene/link.js";
import type { Scene } from "../scene/scene.js";
import { onClick } from "./dom.js";
import { showNews, showProblem } from "./notice.js";

/** Browsers limit how often a page may rewrite its address. */
const WRITE_EVERY_MS = 400;

export function bindAddress(scene: Scene): void {
  const write = (): void => {
    // While a map loads, the settings are the new scene's and the rest is the old one's.
    if (scene.isLoading || !scene.hasMap) return;
    const address = new URL(location.href);
    address.hash = scene.map.file === null ? writeLink(scene) : "";
    if (address.href !== location.href) history.replaceState(null, "", address);
  };
  setInterval(write, WRITE_EVERY_MS);

  onClick("#share", async () => {
    if (scene.map.file !== null) {
      showProblem("A link cannot carry your file, which stays in this browser. Pick a generated map to share it.");
      return;
    }
    write();
    try {
      await navigator.clipboard.writeText(location.href);
      showNews(fitsInLink(scene.strokes) ? "Link copied." : "Link copied, without the drawing, which is too long.");
    } catch {
      showProblem("The browser would not copy the link. Copy it from the address bar.");
    }
  });
}
