// Describes elements, and patches the page to match. Text only ever becomes text nodes, so nothing that a user wrote
// can be markup.

import { redraw } from "./redraw.js";

/**
 * Besides attributes and listeners such as `onclick`, an element may have:
 * `key`, by which it is known among its siblings if not by its place; `style`, an object; `mount`, which is called with
 * the new element; and `update`, which is called with it after every patch.
 * @typedef {Record<string, string | number | boolean | null | undefined | Record<string, string> | ((it: any) => unknown)>} Attributes
 */
/** @typedef {{ tag: string, attributes: Attributes, children: Child[] }} VNode */
/** @typedef {VNode | string | false | null | undefined | Children} Child The empty values are left out. */
/** @typedef {Child[]} Children */
/** @typedef {{ node: Element | Text, attributes: Attributes, children?: Child[] }} Drawn */

const SVG = "http://www.w3.org/2000/svg";
const NO_ATTRIBUTES = ["key", "style", "mount", "update", "value", "checked"];

/**
 * The children that each element was last given, by their identities. Others, which an animation has added, stay.
 * @type {WeakMap<Element, Map<string, Drawn>>}
 */
const childrenOf = new WeakMap();

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children };
}

/**
 * Makes an element's children match a description. Those that are there already stay, with their focus and whatever
 * finger is on them.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  /** @type {(() => unknown)[]} */
  const hooks = [];
  patchChildren(parent, children, hooks);
  for (const hook of hooks) hook();
}

/**
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, VNode | string>} found
 */
function identify(children, path, found) {
  for (const [index, child] of children.entries()) {
    if (!child) continue;
    const place = `${path}.${index}`;
    if (Array.isArray(child)) {
      identify(child, place, found);
      continue;
    }
    const identity = typeof child === "string" ? place : `${child.tag} ${child.attributes.key ?? place}`;
    found.set(found.has(identity) ? identity + place : identity, child);
  }
  return found;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {(() => unknown)[]} hooks
 */
function patchChildren(parent, children, hooks) {
  const before = childrenOf.get(parent);
  if (!before && children.length === 0) return;
  const wanted = identify(children, "", new Map());
  for (const [identity, { node }] of before ?? []) {
    if (!wanted.has(identity)) node.remove();
  }
  /** @type {Map<string, Drawn>} */
  const after = new Map();
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const drawn = before?.get(identity) ?? create(parent, child, hooks);
    if (typeof child !== "string") patchElement(drawn, child, hooks);
    else if (drawn.node.nodeValue !== child) drawn.node.nodeValue = child;
    if (drawn.node === next) next = next.nextSibling;
    else parent.insertBefore(drawn.node, next);
    after.set(identity, drawn);
  }
  childrenOf.set(parent, after);
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 * @param {(() => unknown)[]} hooks
 * @returns {Drawn}
 */
function create(parent, child, hooks) {
  if (typeof child === "string") return { node: document.createTextNode(child), attributes: {} };
  const { tag, attributes } = child;
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const node = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const { mount } = attributes;
  if (typeof mount === "function") hooks.push(() => mount(node));
  return { node, attributes: {} };
}

/**
 * @param {Drawn} drawn
 * @param {VNode} vnode
 * @param {(() => unknown)[]} hooks
 */
function patchElement(drawn, { attributes, children }, hooks) {
  const element = /** @type {HTMLInputElement} */ (drawn.node);
  const before = drawn.attributes;
  // A view that hands back the very same description says that nothing in it has changed.
  if (before === attributes && drawn.children === children) return;
  drawn.children = children;
  drawn.attributes = attributes;
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before[name] || NO_ATTRIBUTES.includes(name)) continue;
    if (name.startsWith("on")) listen(element, name, value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  const { style, update, value, checked } = attributes;
  for (const [name, text] of Object.entries(style ?? {})) element.style.setProperty(name, text);
  patchChildren(element, children, hooks);
  // These are what a control shows now, which the user changes too. A choice needs its options first.
  const isToSet = value !== undefined && (before.value === undefined || String(element.value) !== String(value));
  if (isToSet) element.value = String(value);
  if (checked !== undefined) element.checked = Boolean(checked);
  if (typeof update === "function") hooks.push(() => update(element));
}

/**
 * Whatever a listener changes is drawn.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} listener
 */
function listen(element, name, listener) {
  const handle = (/** @type {Event} */ event) => {
    if (typeof listener === "function") listener(event);
    redraw();
  };
  Object.assign(element, { [name]: listener ? handle : null });
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
