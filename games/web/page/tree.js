// Makes real elements of the accessibility tree. Each lasts for as long as its number does, so
// that a screen reader or the system's own switch scanning keeps its place.

import { drain, element } from "./tools.js";

/** @type {Record<string, string>} */
const TAGS = { TITLE: "h1", HEADING: "h2", TEXT: "p", BUTTON: "button" };
const TOGGLE = 0;

/** Moving an element would take the focus from it. @param {Element} parent @param {Element[]} wanted */
function arrange(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @param {Element} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {() => void} stepNow @param {(click: MouseEvent) => boolean} isFromPointer */
export function makeTree(stepNow, isFromPointer) {
  /** @type {number[]} */
  const clicks = [];
  /** @type {Map<number, HTMLElement>} */
  let nodes = new Map();
  let focused = 0;

  /** @param {number} number @param {string} kind */
  function create(number, kind) {
    const node = document.createElement(TAGS[kind] ?? "div");
    if (kind === "BUTTON") {
      node.onclick = (click) => {
        if (isFromPointer(click)) return;
        clicks.push(number);
        stepNow();
      };
    } else {
      node.tabIndex = -1;
    }
    return node;
  }

  const toggleButton = create(TOGGLE, "BUTTON");
  toggleButton.className = "unseen";

  return {
    takeClicks: () => drain(clicks),

    /** @param {string} text */
    publish(text) {
      const { elements, root, focus, news, toggle } = JSON.parse(text);
      const before = nodes;
      nodes = new Map();
      for (const [number, kind, name, [left, top, width, height]] of elements) {
        const node = before.get(number) ?? create(number, kind);
        nodes.set(number, node);
        const box = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px;`;
        if (node.style.cssText !== box) node.style.cssText = box;
        if (kind in TAGS) {
          setText(node, name);
        } else if (name && number !== root) {
          node.setAttribute("role", "group");
          node.setAttribute("aria-label", name);
        }
      }
      /** @param {number} number */
      const node = (number) => /** @type {HTMLElement} */ (nodes.get(number));
      for (const [number, , , , children] of elements) {
        arrange(node(number), children.map(node).filter(Boolean));
      }
      arrange(element("#tree"), [node(root), toggleButton]);
      setText(toggleButton, toggle.name);
      toggleButton.setAttribute("aria-pressed", toggle.on);
      if (focus !== focused) node(focus).focus({ preventScroll: true });
      focused = focus;
      setText(element("#news"), news);
    },
  };
}
