// The server's routes for games between devices and for classes.

import { request } from "../lib/backend.js";
import { language } from "../lib/language.js";

/** @import { Key, NewGame } from "../../types/api.js" */
/** @import { Seen } from "../../types/page.js" */

/** In milliseconds. */
const PATIENCE = 10_000;
const TOKEN_BYTES = 24;

/**
 * @param {string} route
 * @param {{ body?: object, token?: string, patience?: number }} parts With a body, it is a POST.
 */
export function fetchBytes(route, { body, token, patience }) {
  return request(`api/${route}`, { body: body && JSON.stringify(body), token, language: language.code, patience });
}

/**
 * @param {string} route
 * @param {{ body?: object, token?: string }} parts
 * @returns {Promise<any>}
 */
export async function fetchJson(route, parts = {}) {
  return JSON.parse(new TextDecoder().decode(await fetchBytes(route, { ...parts, patience: PATIENCE })));
}

/**
 * @param {string} code
 * @param {string} [token]
 * @returns {Promise<Seen>}
 */
export function look(code, token) {
  return fetchJson(`rooms/${code}`, { token });
}

/**
 * @param {NewGame} terms
 * @returns {Promise<Key>}
 */
export function createGame(terms) {
  return fetchJson("games", { body: terms });
}

/** @returns {Promise<Key>} */
export function createClass() {
  return fetchJson("classes", { body: {} });
}

/** The page chooses its own token to join with, so that it can ask again if the answer is lost. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
