// Asks for the page to be drawn again. Any number of changes in one go are drawn once.

export const drawing = {
  /** `main.js` fills this in. */
  draw: () => {},
  isDue: false,
};

export function redraw() {
  if (drawing.isDue) return;
  drawing.isDue = true;
  queueMicrotask(() => {
    drawing.isDue = false;
    drawing.draw();
  });
}
