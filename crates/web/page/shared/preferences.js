// How the player likes the page to look and sound.

import { kept } from "./storage.js";

/** The first of each is the default. */
export const CHOICES = {
  look: ["auto", "notebook", "chequered"],
  theme: ["auto", "light", "dark"],
  sound: ["on", "off"],
};

/**
 * They are held here too, since a browser may refuse to store them.
 * @type {Partial<Record<keyof typeof CHOICES, string>>}
 */
const chosen = {};
const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
deviceIsDark.addEventListener("change", applyTheme);

/**
 * @param {keyof typeof CHOICES} name
 * @returns {string}
 */
export function preference(name) {
  return (chosen[name] ??= kept.get(name, (choice) => CHOICES[name].includes(choice)) ?? CHOICES[name][0]);
}

/**
 * @param {keyof typeof CHOICES} name
 * @param {string} choice
 */
export function prefer(name, choice) {
  chosen[name] = choice;
  kept.set(name, choice);
  applyTheme();
}

export function applyTheme() {
  const usual = deviceIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preference("theme") === "auto" ? usual : preference("theme");
}

/** @param {boolean} small Whether the board is of a notebook's size. */
export function lookOf(small) {
  const usual = small ? "notebook" : "chequered";
  return preference("look") === "auto" ? usual : preference("look");
}

export function isMotionWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
