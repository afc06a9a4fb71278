// An ESLint rule against built-ins and web APIs beyond the floor. Types tell `array.at` from any other `at`.
//
// A use that is itself a test passes: `navigator.share?.()`, `typeof structuredClone`, `if (navigator.share)`.

import ts from "typescript";
import { typed } from "./projects.js";
import { check, data } from "./support.js";

const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;
const GLOBAL_OBJECTS = ["Window", "WorkerGlobalScope"];

/**
 * What the data has under the name of one of TypeScript's interfaces.
 * @param {string} name
 */
function entryOf(name) {
  const bare = name.replace(/^Readonly|Constructor$/g, "").replace("IteratorObject", "Iterator");
  const { builtins } = data.javascript;
  if (TYPED_ARRAY.test(bare)) return { ...builtins.TypedArray, ...builtins[bare] };
  return builtins[bare] ?? data.api[bare] ?? builtins.Intl[bare] ?? data.webassembly.api[bare];
}

/**
 * The names of a type and of all that it extends. The data lists a mixin's members under the classes that have it.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  if (type.target?.objectFlags & ts.ObjectFlags.Tuple) return ["Array"];
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name ?? "", ...bases.flatMap(lineage)];
}

/**
 * The object that an identifier names a member of, if it does.
 * @param {ts.Identifier} node
 */
function receiverOf(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent.expression;
  const isDestructured = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  return isDestructured && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
}

/** @param {ts.Identifier} node */
function isTest(node) {
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const use = isMember ? node.parent : node;
  const { parent } = use;
  if (ts.isTypeOfExpression(parent)) return true;
  // A missing global throws wherever else it stands.
  if (!isMember) return false;
  return ts.isIfStatement(parent) || (parent.questionDotToken !== undefined && parent.expression === use);
}

/**
 * @param {ts.Program} program
 * @param {ts.Identifier} node
 * @returns {[string, object | undefined] | undefined} A name for people, and the feature.
 */
function featureOf(program, node) {
  const checker = program.getTypeChecker();
  const receiver = receiverOf(node);
  const type = receiver && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(receiver)));
  const symbol = type ? type.getProperty(node.text) : checker.getSymbolAtLocation(node);
  const isStandard = symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
  if (!isStandard) return undefined;

  const name = node.text;
  // A class's static members have a type without a name.
  const owners = receiver ? [...lineage(type), receiver.getText()] : GLOBAL_OBJECTS;
  for (const owner of owners) {
    const entry = entryOf(owner) ?? {};
    const key = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`].find((one) => Object.hasOwn(entry, one));
    if (key) return [`${owner}.${name}`, entry[key]];
  }
  const isGlobal = owners.some((owner) => GLOBAL_OBJECTS.includes(owner));
  return isGlobal ? [name, entryOf(name)] : undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const apis = {
  create(context) {
    const { sourceCode } = context;
    const { program, source } = typed(context.filename, sourceCode.text);
    const visit = (/** @type {ts.Node} */ node) => {
      ts.forEachChild(node, visit);
      const found = ts.isIdentifier(node) && !isTest(node) && featureOf(program, node);
      if (found) check(context, sourceCode.getNodeByRangeIndex(node.getStart()), ...found);
    };
    return { Program: () => visit(source) };
  },
};
