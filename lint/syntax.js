// The parts of ES2022 that Safari 15.0 cannot read, for `no-restricted-syntax`. Later editions do not parse at all.

const LOOKBEHIND = String.raw`/\(\?<[=!]/`;

export const NEWER_SYNTAX = [
  { selector: "StaticBlock", message: "A static block is not in Safari 15." },
  { selector: `Literal[regex.pattern=${LOOKBEHIND}]`, message: "A lookbehind is not in Safari 15." },
  { selector: `[callee.name=RegExp] > Literal[value=${LOOKBEHIND}]`, message: "A lookbehind is not in Safari 15." },
  {
    selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
    message: "A top-level await is unreliable in Safari 15.",
  },
];
