// How far a link to a host reaches.

const THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = [
  // Private, link-local and carrier-grade IPv4 ranges.
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2,3}$/,
  // Unique local and link-local IPv6.
  /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/,
  // Names that no public server resolves.
  /^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/,
];

/**
 * @param {string} hostname
 * @returns {"computer" | "network" | "world"}
 */
export function reachOf(hostname) {
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return THIS_NETWORK.some((pattern) => pattern.test(hostname)) ? "network" : "world";
}

/** @param {string} link */
export function reachOfLink(link) {
  return link.startsWith("http") ? reachOf(new URL(link).hostname) : "nowhere";
}
