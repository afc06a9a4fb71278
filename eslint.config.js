import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

/** What Safari 15.0 has beyond ES2021. */
const NEWER_BUT_SUPPORTED = [
  "class-fields",
  "class-instance-fields",
  "class-private-fields",
  "class-private-methods",
  "class-static-fields",
  "error-cause",
];
/** Without types, these methods of iterators cannot be told from those of arrays and of our own classes. */
const SHARED_NAMES = ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some", "take", "drop"];
const isOfIterators = (rule) => SHARED_NAMES.some((name) => rule === `es-x/no-iterator-prototype-${name}`);
/** What Safari 15.0 lacks, and the plugins do not see. */
const NEWER_PROPERTIES = [
  ...["throwIfAborted", "showModal", "requestSubmit", "inert"].map((property) => ({ property })),
  { object: "signal", property: "reason" },
  { object: "AbortSignal", property: "timeout" },
];

const newer = Object.keys(es.configs["flat/restrict-to-es2021"].rules).filter(
  (rule) => !isOfIterators(rule) && !NEWER_BUT_SUPPORTED.some((feature) => rule === `es-x/no-${feature}`),
);

export default [
  { ignores: ["target", "fuzz/target"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["crates/web/page/**/*.js", "crates/arena/src/**/*.js", "site/install.js", "site/file/assets.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["site/**/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["{tests,benches}/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },

  // What is shipped must run in the oldest browsers, which `browserslist` in package.json names.
  {
    files: ["{crates/web/page,site}/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat, "es-x": es },
    settings: { "es-x": { aggressive: true }, lintAllEsApis: true },
    rules: {
      ...Object.fromEntries(newer.map((rule) => [rule, "error"])),
      "es-x/no-regexp-lookbehind-assertions": "error",
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...NEWER_PROPERTIES],
      // Many things here have a time that is called `at`, so only its call is refused.
      "es-x/no-array-prototype-at": "off",
      "es-x/no-string-prototype-at": "off",
      "no-restricted-syntax": ["error", "CallExpression[callee.property.name='at']"],
    },
  },
  { files: ["crates/web/page/floor.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["site/offline.js"], languageOptions: { sourceType: "script" } },
];
