import { LIMITS, tooBig } from '@/domain/core/limits';
import { NOT_A_PICTURE, PICTURE_SIZES } from '@/domain/core/pictures';

interface Target {
  pixels: number;
  bytes: number;
  square?: boolean;
}

async function decode(file: Blob): Promise<ImageBitmap> {
  const problem = tooBig('picture', file.size, LIMITS.pictureBytes);
  if (problem) throw new Error(problem);
  // Goes by the content, not the name, and turns a sideways photo upright.
  return createImageBitmap(file).catch(() => Promise.reject(new Error(NOT_A_PICTURE)));
}

function draw(source: ImageBitmap, pixels: number, square = false): HTMLCanvasElement {
  const side = Math.min(source.width, source.height);
  const [width, height] = square ? [side, side] : [source.width, source.height];
  const scale = Math.min(1, pixels / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG would show a transparent background as black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(source.width - width) / 2, (source.height - height) / 2];
  context.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function encode(canvas: HTMLCanvasElement, type: string, quality: number): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, quality));
  if (!blob) throw new Error('This phone has too little memory left for that picture.');
  // Safari cannot write WebP, and hands back a large PNG instead.
  return blob.type === type ? blob : encode(canvas, 'image/jpeg', quality);
}

/** Gives up quality, then size, until the picture fits. Only pixels are copied, so the GPS position is left behind. */
async function shrink(source: ImageBitmap, { pixels, bytes, square }: Target, type: string): Promise<Blob> {
  for (let side = pixels; ; side = Math.round(side * 0.8)) {
    const canvas = draw(source, side, square);
    for (const quality of [0.8, 0.6]) {
      const blob = await encode(canvas, type, quality);
      if (blob.size <= bytes) return blob;
    }
  }
}

async function withDecoded<Result>(file: Blob, use: (source: ImageBitmap) => Promise<Result>): Promise<Result> {
  const source = await decode(file);
  return use(source).finally(() => source.close());
}

export type PicturePair = { full: Blob; small: Blob };

export function resizePicture(file: Blob): Promise<PicturePair> {
  return withDecoded(file, async (source) => ({
    full: await shrink(source, PICTURE_SIZES.full, 'image/webp'),
    small: await shrink(source, PICTURE_SIZES.small, 'image/webp'),
  }));
}

/** JPEG, because avatars are served as thumbnails and PocketBase turns a WebP's thumbnail into a heavy PNG. */
export function resizeAvatar(file: Blob): Promise<Blob> {
  return withDecoded(file, (source) => shrink(source, { pixels: 384, bytes: 40_000, square: true }, 'image/jpeg'));
}

/** On white, since a logo may be drawn for any background but ours. The logo fills `share` of the square. */
function squareLogo(source: ImageBitmap, share: number): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = (512 * share) / Math.max(source.width, source.height);
  const [width, height] = [source.width * scale, source.height * scale];
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 512, 512);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, (512 - width) / 2, (512 - height) / 2, width, height);
  return encode(canvas, 'image/png', 1);
}

/** `full` leaves the margin that a launcher may cut away; `small` is the logo as it is shown. */
export function resizeLogo(file: Blob): Promise<PicturePair> {
  return withDecoded(file, async (source) => ({
    full: await squareLogo(source, 0.62),
    small: await squareLogo(source, 0.92),
  }));
}
