// Carries out the orders of `games/web/canvas.py` on Canvas 2D.

import { drawSvg } from "./svg.js";
import { decode } from "./tools.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {[number, number][]} Points */

/** @type {Map<number, Context>} */
const pictures = new Map();
/** @param {number} number */
const picture = (number) => /** @type {Context} */ (pictures.get(number));

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} options */
const contextOf = (canvas, options) => /** @type {Context} */ (canvas.getContext("2d", options));
const scratch = contextOf(document.createElement("canvas"), { willReadFrequently: true });

/** @param {Points} points */
function pathThrough(points) {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

/** @type {Record<string, (context: Context, ...values: any[]) => void>} */
const ORDERS = {
  fill(context, colour, left, top, width, height, opacity) {
    context.globalAlpha = opacity;
    context.fillStyle = colour;
    context.fillRect(left, top, width, height);
    context.globalAlpha = 1;
  },
  draw(context, source, x, y, opacity) {
    context.globalAlpha = opacity;
    context.drawImage(picture(source).canvas, x, y);
    context.globalAlpha = 1;
  },
  drawPart(context, source, x, y, opacity, left, top, width, height) {
    context.globalAlpha = opacity;
    context.drawImage(picture(source).canvas, left, top, width, height, x, y, width, height);
    context.globalAlpha = 1;
  },
  drawCentred(context, source, across, down, angle) {
    const { canvas } = picture(source);
    context.translate(context.canvas.width / 2, context.canvas.height / 2);
    context.rotate(angle);
    context.scale(across, down);
    context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
    context.resetTransform();
  },
  line(context, colour, points, width) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(pathThrough(points));
  },
  polygon(context, colour, points) {
    context.fillStyle = colour;
    context.fill(pathThrough(points), "evenodd");
  },
  circle(context, colour, x, y, radius, ringWidth) {
    const path = new Path2D();
    path.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    if (ringWidth) path.arc(x, y, Math.max(radius - ringWidth, 0), 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill(path, "evenodd");
  },
  erase(context, points) {
    context.globalCompositeOperation = "destination-out";
    ORDERS.polygon(context, "black", points);
    context.globalCompositeOperation = "source-over";
  },
  text(context, colour, font, text, baseline) {
    context.fillStyle = colour;
    context.font = font;
    context.fillText(text, 0, baseline);
  },
  opacities(context, colour, base64) {
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    decode(base64).forEach((opacity, pixel) => {
      image.data.set(colour, 4 * pixel);
      image.data[4 * pixel + 3] = opacity;
    });
    context.putImageData(image, 0, 0);
  },
  svg: drawSvg,
  clip(context, left, top, width, height) {
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
  },
  unclip: (context) => context.restore(),
};

/** @param {HTMLCanvasElement} screen */
export function makePainter(screen) {
  /** @param {number} number @param {number[]} size */
  function make(number, [width, height, opaque]) {
    const canvas = number ? document.createElement("canvas") : screen;
    // Drawing a canvas that has no pixels is an error.
    canvas.width = Math.max(width, 1);
    canvas.height = Math.max(height, 1);
    pictures.set(number, contextOf(canvas, { alpha: !opaque }));
  }

  /** Safari limits the memory of canvases, and is slow to collect them. @param {number} number */
  function free(number) {
    picture(number).canvas.width = 0;
    pictures.delete(number);
  }

  return {
    /** @param {string} orders */
    paint(orders) {
      for (const [name, number, ...values] of JSON.parse(orders)) {
        if (name === "make") make(number, values);
        else if (name === "free") free(number);
        else ORDERS[name](picture(number), ...values);
      }
    },

    /** @param {string} font @param {string} text */
    textWidth(font, text) {
      scratch.font = font;
      return scratch.measureText(text).width;
    },

    /** @param {number} number */
    inkBounds(number) {
      const { canvas } = picture(number);
      const width = (scratch.canvas.width = canvas.width);
      const height = (scratch.canvas.height = canvas.height);
      scratch.drawImage(canvas, 0, 0);
      const { data } = scratch.getImageData(0, 0, width, height);
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (!data[4 * pixel + 3]) continue;
        left = Math.min(left, pixel % width);
        right = Math.max(right, (pixel % width) + 1);
        bottom = Math.floor(pixel / width) + 1;
        top = Math.min(top, bottom - 1);
      }
      return JSON.stringify(right ? [left, top, right - left, bottom - top] : [0, 0, 0, 0]);
    },
  };
}
