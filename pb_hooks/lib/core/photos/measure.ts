import { formatNumber } from '@/domain/core/checks';
import { NOT_A_PICTURE } from '@/domain/core/pictures';
import { frameOf, hasRestarts, isJpeg, readShort } from './jpeg';

/** PocketBase decodes a whole picture to make its thumbnail, which at this size takes about 200 MB. */
const MOST_MEGAPIXELS = 25;
/** The largest aspect ratio. A thumbnail first scales a thin strip up to its own height, which can make it huge. */
const MOST_ELONGATED = 50;
/**
 * Each JPEG scan costs a pass over the whole picture, yet takes only a dozen bytes to write. A real file has one, or
 * ten if progressive, and as many for each embedded preview.
 */
const MOST_PASSES = { plain: 12, progressive: 50 };

interface Measures {
  width: number;
  height: number;
  /** The file's encoding options that each double the memory for a pixel. */
  costly: (string | false)[];
}

const text = (bytes: number[], at: number): string =>
  String.fromCharCode(...[0, 1, 2, 3].map((n) => bytes[at + n] ?? 0));
const little = (bytes: number[], at: number): number =>
  readShort(bytes, at, true) + readShort(bytes, at + 2, true) * 65536;
const big = (bytes: number[], at: number): number => readShort(bytes, at) * 65536 + readShort(bytes, at + 2);

function measureJpeg(bytes: number[]): Measures | undefined {
  const frame = frameOf(bytes);
  return frame && { ...frame, costly: [frame.progressive && 'progressive', frame.channels > 3 && 'CMYK'] };
}

function measurePng(bytes: number[]): Measures | undefined {
  if (text(bytes, 12) !== 'IHDR') return undefined;
  const costly = [bytes[28] !== 0 && 'interlaced', bytes[24] === 16 && '16-bit'];
  return { width: big(bytes, 16), height: big(bytes, 20), costly };
}

function measureWebp(bytes: number[]): Measures | undefined {
  const sized = (width: number, height: number): Measures => ({ width, height, costly: [] });
  switch (text(bytes, 12)) {
    case 'VP8 ':
      return sized(little(bytes, 26) & 0x3fff, little(bytes, 28) & 0x3fff);
    case 'VP8L':
      return sized((little(bytes, 21) & 0x3fff) + 1, ((little(bytes, 21) >> 14) & 0x3fff) + 1);
    // The decoder refuses a frame of another size than this.
    case 'VP8X':
      return sized((little(bytes, 24) & 0xffffff) + 1, (little(bytes, 27) & 0xffffff) + 1);
    default:
      return undefined;
  }
}

function measure(bytes: number[]): Measures | undefined {
  if (isJpeg(bytes)) return measureJpeg(bytes);
  if (text(bytes, 0) === '\x89PNG') return measurePng(bytes);
  return text(bytes, 0) === 'RIFF' && text(bytes, 8) === 'WEBP' ? measureWebp(bytes) : undefined;
}

/** Counts start-of-scan markers in a hex string: the engine searches text a hundred times faster than it loops. */
function passesProblem(bytes: number[], most: number): string | undefined {
  const passes =
    Buffer.from(bytes)
      .toString('hex')
      .split('ffda000', most + 2).length - 1;
  return passes > most ? `This picture is saved in too many passes; the limit is ${most}.` : undefined;
}

/** Valid pictures that browsers show but Go cannot decode: animated WebP, and progressive JPEG with restart markers. */
export function isBeyondDecoder(bytes: number[]): boolean {
  if (!isJpeg(bytes)) return text(bytes, 12) === 'VP8X' && ((bytes[20] ?? 0) & 2) > 0;
  return Boolean(frameOf(bytes)?.progressive) && hasRestarts(bytes);
}

/** Why decoding this file could take too much memory or time, going by its headers alone. */
export function costProblem(bytes: number[]): string | undefined {
  const found = measure(bytes);
  if (!found?.width || !found.height) return NOT_A_PICTURE;
  const { width, height } = found;
  const costly = found.costly.filter(Boolean);
  const most = MOST_MEGAPIXELS / 2 ** costly.length;
  const size = `This picture is ${formatNumber(width)} × ${formatNumber(height)} pixels`;
  if (width * height > most * 1e6) {
    const kind = costly.length > 0 ? ` for one saved as ${costly.join(' ')}` : '';
    return `${size}; the limit${kind} is ${most} megapixels.`;
  }
  if (Math.max(width / height, height / width) > MOST_ELONGATED)
    return `${size}; one side can be at most ${MOST_ELONGATED} times the other.`;
  return isJpeg(bytes)
    ? passesProblem(bytes, MOST_PASSES[costly.includes('progressive') ? 'progressive' : 'plain'])
    : undefined;
}
