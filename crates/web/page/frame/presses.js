// Children tap twice. The second tap is dropped, whatever has come under the finger since the first, unless that is
// the same button and one that is meant to be repeated.

/** A second tap within so many milliseconds and pixels of the first is the rest of a double tap. */
const DOUBLE_TAP_TIME = 600;
const DOUBLE_TAP_REACH = 30;

/** @typedef {{ time: number, x: number, y: number, target: HTMLElement }} Tap */

export function ignoreDoubleTaps() {
  /** @type {Tap | undefined} */
  let previous;
  let isByMouse = false;
  addEventListener("pointerdown", ({ pointerType }) => (isByMouse = pointerType === "mouse"), { capture: true });
  const onclick = (/** @type {MouseEvent} */ event) => {
    const isByPointer = event.detail > 0;
    if (!isByPointer || !(event.target instanceof HTMLElement || event.target instanceof SVGElement)) return;
    const control = /** @type {HTMLElement | null} */ (event.target.closest("button, [data-square]"));
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, target: control ?? document.body };
    // The system knows which clicks of a mouse are double.
    const isSecond = previous && (isByMouse ? event.detail > 1 : isSecondTap(previous, tap));
    if (isSecond && !(control === previous?.target && control?.dataset.repeats !== undefined)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      previous = control ? tap : undefined;
    }
  };
  document.addEventListener("click", onclick, { capture: true });
}

/**
 * Squares may be smaller than a finger, so a neighbour is another choice however near it is.
 * @param {Tap} first
 * @param {Tap} second
 */
function isSecondTap(first, second) {
  const { square } = first.target.dataset;
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_TAP_REACH;
  return (square ? square === second.target.dataset.square : isNear) && second.time - first.time < DOUBLE_TAP_TIME;
}
