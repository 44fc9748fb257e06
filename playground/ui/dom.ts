// Finds the page's elements, and writes to them. Text only ever goes in as text.

/** The element that matches `selector`, which must be of the given type. */
export function find<Type extends Element>(selector: string, type: new () => Type, root: ParentNode = document): Type {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} that matches ${selector}`);
  return element;
}

export function onClick(selector: string, action: () => void, root: ParentNode = document): void {
  find(selector, HTMLButtonElement, root).addEventListener("click", action);
}

/** Leaves equal text alone, which spares the layout and keeps a screen reader from repeating it. */
export function setText(selector: string, text: string, root: ParentNode = document): void {
  const element = find(selector, HTMLElement, root);
  if (element.textContent !== text) element.textContent = text;
}

export function setShown(selector: string, isShown: boolean, root: ParentNode = document): void {
  find(selector, HTMLElement, root).toggleAttribute("hidden", !isShown);
}

/** Appends a copy of a template to `parent`, once for a lane, and returns it. */
export function stamp(template: string, parent: string, lane: string): HTMLElement {
  const copy = find("*", HTMLElement, document.importNode(find(template, HTMLTemplateElement).content, true));
  copy.dataset.lane = lane;
  setText(".lane", lane, copy);
  find(parent, HTMLElement).append(copy);
  return copy;
}
