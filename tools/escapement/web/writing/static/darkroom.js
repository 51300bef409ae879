// Decodes, crops and scales a photo for Python. A canvas holds pixels alone, and so no location.
import { framed } from "./crop.js";
import { bytesOf } from "./view.js";

const MOST_PIXELS = 64_000_000;
const SIGNATURES = { png: "\x89PNG", gif: "GIF8" };

/**
 * @param {{ content: Uint8Array<ArrayBuffer>, most: [number, number], bytes: number,
 *   crop: import("./crop.js").Crop | null }} job
 */
export async function develop({ content, most, crop, bytes }) {
  const image = await createImageBitmap(new Blob([content]));
  try {
    const { width, height } = image;
    if (width * height > MOST_PIXELS) throw new RangeError("The picture is too large.");
    const part = crop ? framed(crop, width / height) : { x: 50, y: 50, width: 100, height: 100 };
    const [across, down] = [(width * part.width) / 100, (height * part.height) / 100];
    const [left, top] = [(width * part.x) / 100 - across / 2, (height * part.y) / 100 - down / 2];
    const start = String.fromCharCode(...content.slice(0, 4));
    let lossless = Object.values(SIGNATURES).includes(start);
    for (let scale = Math.min(1, most[0] / across, most[1] / down); ; ) {
      const [wide, high] = [across, down].map((side) => Math.max(1, Math.round(side * scale)));
      const canvas = new OffscreenCanvas(wide, high);
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, left, top, across, down, 0, 0, wide, high);
      const clear = !start.startsWith("\xff\xd8") && isClear(pen.getImageData(0, 0, wide, high));
      const format = lossless || clear ? "png" : "jpeg";
      const made = await canvas.convertToBlob({ type: `image/${format}`, quality: 0.88 });
      if (made.size <= bytes) return { content: await bytesOf(made), format, width, height };
      if (lossless && !clear) lossless = false;
      else scale *= 0.95 * Math.sqrt(bytes / made.size);
    }
  } finally {
    image.close();
  }
}

/** @param {ImageData} pixels */
function isClear({ data }) {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return true;
  return false;
}

/** For the cards of a one-file game. It stays as it is where WebP cannot be made, as in Safari.
 * @param {Uint8Array<ArrayBuffer>} png */
export async function smaller(png) {
  const image = await createImageBitmap(new Blob([png]));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  image.close();
  const made = await canvas.convertToBlob({ type: "image/webp", quality: 0.74 });
  return made.size < png.length ? bytesOf(made) : png;
}
