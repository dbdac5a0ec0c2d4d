// Draws the game's SVG files. An image element would decode one too late for the frame in hand.
// `games/drawing/art/svg.py` says which parts of SVG they may use.

/** @param {Element} shape */
function outline(shape) {
  /** @param {string} name */
  const length = (name) => Number(shape.getAttribute(name));
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.tagName === "circle") {
    path.arc(length("cx"), length("cy"), length("r"), 0, 2 * Math.PI);
  } else if (shape.tagName === "rect") {
    path.roundRect(length("x"), length("y"), length("width"), length("height"), length("rx"));
  }
  return path;
}

/** @param {CanvasRenderingContext2D} context @param {Element} shape */
function paint(context, shape) {
  /** @param {string} name */
  const inherited = (name) => shape.closest(`[${name}]`)?.getAttribute(name);
  const path = outline(shape);
  const fill = inherited("fill") ?? "black";
  const stroke = inherited("stroke") ?? "none";
  if (fill !== "none") {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke !== "none") {
    context.strokeStyle = stroke;
    context.lineWidth = Number(inherited("stroke-width") ?? 1);
    context.lineCap = /** @type {CanvasLineCap} */ (inherited("stroke-linecap") ?? "butt");
    context.lineJoin = /** @type {CanvasLineJoin} */ (inherited("stroke-linejoin") ?? "miter");
    context.stroke(path);
  }
}

/** Fill the canvas with the document. @param {CanvasRenderingContext2D} context @param {string} text */
export function drawSvg(context, text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const [left, top, width, height] = String(svg.getAttribute("viewBox")).split(" ").map(Number);
  let across = context.canvas.width / width;
  let down = context.canvas.height / height;
  if (svg.getAttribute("preserveAspectRatio") !== "none") across = down = Math.min(across, down);
  context.save();
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.scale(across, down);
  context.translate(-left - width / 2, -top - height / 2);
  context.miterLimit = 4;
  for (const shape of svg.querySelectorAll("path, circle, rect")) paint(context, shape);
  context.restore();
}
