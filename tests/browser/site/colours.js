// Judges from a screenshot whether the board can be seen, knowing nothing of its style sheets.

/** The least differences in brightness, out of 255, that count as visible. */
const LINE_CONTRAST = 20;
const PIECE_CONTRAST = 60;
/** The least part of a square's middle that an arrow covers. */
const ARROW_COVER = 0.05;

/** Runs in the page: the brightness of each pixel in each area, sorted. An area is the middle between two squares. */
async function measure({ png, areas }) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  return areas.map((squares) => {
    const [one, other] = squares.map((name) =>
      document.querySelector(`#board [data-square="${name}"]`).getBoundingClientRect(),
    );
    const side = one.width / 2;
    const left = (one.left + other.right - side) / 2;
    const top = (one.top + other.bottom - side) / 2;
    const { data } = context.getImageData(
      ...[left, top, side, side].map((length) => Math.round(length * devicePixelRatio)),
    );
    const brightness = (_, pixel) => 0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];
    return Array.from({ length: data.length / 4 }, brightness).sort((a, b) => a - b);
  });
}

function median(sorted) {
  return sorted[sorted.length >> 1];
}

/** Each empty square with the empty one above it. */
function emptyPairs(empty) {
  const pairs = empty.map((square) => [square, square[0] + (Number(square.slice(1)) + 1)]);
  return pairs.filter(([, above]) => empty.includes(above));
}

/**
 * @param {import("./webdriver.js").Session} tab
 * @param {Record<"white" | "black" | "arrows" | "empty", string[]>} board
 * @returns {Promise<string[]>} What cannot be seen.
 */
export async function invisibleParts(tab, board) {
  const middles = [board.white[0], board.black[0], board.arrows[0]].map((square) => [square, square]);
  const png = await tab.screenshot();
  const [white, black, arrow, ...borders] = await tab.evaluate(measure, {
    png,
    areas: [...middles, ...emptyPairs(board.empty)],
  });

  const paper = median(borders.map(median).sort((a, b) => a - b));
  const inked = arrow.filter((pixel) => Math.abs(pixel - paper) >= PIECE_CONTRAST);
  const visible = {
    "the grid": borders.every((pixels) => pixels.at(-1) - pixels[0] >= LINE_CONTRAST),
    "a closed square": inked.length >= ARROW_COVER * arrow.length,
    "that White is lighter than Black": median(white) - median(black) >= PIECE_CONTRAST,
  };
  return Object.keys(visible).filter((part) => !visible[part]);
}
