// The floor, and what MDN's compatibility data says about a feature there.

import { createRequire } from "node:module";

/** @typedef {{ __compat?: import("@mdn/browser-compat-data").CompatStatement }} Feature */

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { chrome: 109, firefox: 115, safari: 15, safari_ios: 15 };

/**
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement} support
 * @param {number} version
 * @param {string[]} prefixes
 */
function holds(support, version, prefixes) {
  if (support.flags || support.alternative_name) return false;
  if (support.prefix && !prefixes.includes(support.prefix)) return false;
  const isReached = (/** @type {unknown} */ since) => parseFloat(String(since).replace("≤", "")) <= version;
  return isReached(support.version_added) && !isReached(support.version_removed);
}

/**
 * Reports a feature that a browser of the floor lacks. One that the data does not know passes.
 * @param {import("eslint").Rule.RuleContext} context
 * @param {object} node
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {string[]} prefixes The vendors' prefixes with which the code uses it as well.
 */
export function check(context, node, name, feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return;
  const lacking = Object.entries(FLOOR)
    .filter(([browser, version]) => ![support[browser]].flat().some((one) => holds(one, version, prefixes)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
  if (lacking.length > 0) context.report({ node, message: `${name} is not in ${lacking.join(", ")}.` });
}
