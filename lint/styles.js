// An ESLint rule against CSS beyond the floor.
//
// What is inside `@supports` passes, and so does a declaration that follows a fallback for the same property.

import { parse, walk } from "@eslint/css-tree";
import { check, data } from "./support.js";

const { properties, selectors, types } = data.css;
const atRules = data.css["at-rules"];

const FUNCTIONS = { ...types, ...types.color, ...types.gradient, ...types.image, ...types["basic-shape"] };
FUNCTIONS.linear = types["easing-function"]["linear-function"];

const KEYWORDS = { ...types.global_keywords, ...types.color["system-color"] };

/** Properties whose absence costs nothing. A touch screen has no cursor. */
const HARMLESS = ["cursor", "accent-color"];

/** The units that the data lists by family. */
const UNIT_FAMILIES = [
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^cq/, types.length.container_query_length_units],
];

/** @param {string} unit */
function unitFeature(unit) {
  return UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? types.length[unit];
}

/**
 * All parts of a value, including those that the parser leaves raw: custom properties and the defaults in `var()`.
 * @param {object} value
 * @returns {object[]}
 */
function partsOf(value) {
  const parts = [];
  walk(value, (part) => {
    parts.push(...(part.type === "Raw" ? partsOf(parse(part.value, { context: "value" })) : [part]));
  });
  return parts;
}

/**
 * With `var()`, a browser finds a value invalid only after it has dropped the fallback.
 * @param {object} declaration
 * @param {object[]} siblings
 */
function hasFallback(declaration, siblings) {
  const { property, value } = declaration;
  if (property.startsWith("--") || partsOf(value).some(({ name }) => name === "var")) return false;
  return siblings.slice(0, siblings.indexOf(declaration)).some((sibling) => sibling.property === property);
}

/**
 * @param {string} property
 * @param {object} part
 * @returns {[string, object | undefined] | undefined} A name for people, and the feature.
 */
function valueFeature(property, part) {
  const name = (part.name ?? part.unit)?.toLowerCase();
  if (part.type === "Dimension") return [`The unit ${name}`, unitFeature(name)];
  if (part.type === "Identifier") return [`${property}: ${name}`, properties[property]?.[name] ?? KEYWORDS[name]];
  if (part.type !== "Function") return undefined;
  const isRelative = [...part.children][0]?.name === "from";
  return isRelative ? [`${name}(from …)`, FUNCTIONS[name]?.relative_syntax] : [`${name}()`, FUNCTIONS[name]];
}

export const styles = {
  create(context) {
    const { sourceCode } = context;
    const isGuarded = (node) => sourceCode.getAncestors(node).some(({ name }) => name === "supports");
    const demand = (node, ...what) => isGuarded(node) || check(context, node, ...what);
    return {
      Atrule: (node) => demand(node, `@${node.name}`, atRules[node.name]),
      "Rule Rule, Rule Atrule": (node) => demand(node, "Nesting", selectors.nesting),
      PseudoClassSelector: (node) => demand(node, `:${node.name}`, selectors[node.name]),
      PseudoElementSelector(node) {
        // A vendor's own pseudo-element is meant for that vendor alone.
        if (!node.name.startsWith("-")) demand(node, `::${node.name}`, selectors[node.name]);
      },
      "Nth[selector]": (node) => demand(node, ":nth-child(… of …)", selectors["nth-child"].of_syntax),
      "Feature[kind=media]": (node) => demand(node, `@media (${node.name})`, atRules.media[node.name]),
      "FeatureRange[kind=media]": (node) => demand(node, "A range in @media", atRules.media.range_syntax),
      "Block > Declaration"(node) {
        const { property } = node;
        if (/^-\w/.test(property) || HARMLESS.includes(property)) return;
        const siblings = sourceCode.getParent(node).children;
        const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
          siblings.some((one) => one.property === prefix + property),
        );
        demand(node, property, properties[property], prefixes);
        if (hasFallback(node, siblings)) return;
        for (const part of partsOf(node.value)) {
          const found = valueFeature(property, part);
          if (found) demand(node, ...found, prefixes);
        }
      },
    };
  },
};
