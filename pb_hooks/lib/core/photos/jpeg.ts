const EXIF_OR_XMP = 0xe1;
const IPTC = 0xed;
const COMMENT = 0xfe;
const START_OF_PICTURE = 0xda;
const RESTART_INTERVAL = 0xdd;
const PROGRESSIVE_FRAME = 0xc2;
const FRAMES = [0xc0, 0xc1, PROGRESSIVE_FRAME];
const ORIENTATION = 0x0112;

/** A camera writes a few small segments. These bound the work that any other file can cause. */
const MOST_SEGMENTS = 400;
const MOST_PADDING = 10_000;
const MOST_BLANKED = 1_000_000;

export const isJpeg = (bytes: number[]): boolean => bytes[0] === 0xff && bytes[1] === 0xd8;

export function readShort(bytes: number[], at: number, littleEndian = false): number {
  const [first, second] = [bytes[at] ?? 0, bytes[at + 1] ?? 0];
  return littleEndian ? second * 256 + first : first * 256 + second;
}

/** From 1, which is upright, to 8; or 0 when the segment does not say. */
function orientationIn(bytes: number[], start: number, end: number): number {
  if (readShort(bytes, start) !== 0x4578) return 0; // "Ex", of "Exif"
  const tiff = start + 6;
  const littleEndian = bytes[tiff] === 0x49;
  const short = (at: number): number => readShort(bytes, at, littleEndian);
  const table = tiff + short(tiff + (littleEndian ? 4 : 6));
  const tableEnd = Math.min(end, table + 2 + 12 * short(table));
  for (let entry = table + 2; entry + 12 <= tableEnd; entry += 12)
    if (short(entry) === ORIENTATION) return short(entry + 8) & 0xf;
  return 0;
}

function exifWithOnly(orientation: number): number[] {
  const header = [0x45, 0x78, 0x69, 0x66, 0, 0, 0x4d, 0x4d, 0, 0x2a, 0, 0, 0, 8];
  return [...header, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
}

interface Segment {
  marker: number;
  /** The offset of the segment's content, which follows the marker and the length. */
  start: number;
  end: number;
}

/** The segments before the image data. It stops at anything malformed, which a decoder might read differently. */
function segmentsOf(bytes: number[]): Segment[] {
  const segments: Segment[] = [];
  let padding = 0;
  for (let at = 2; segments.length < MOST_SEGMENTS; ) {
    // Some programs leave stray bytes between segments, which decoders pass over.
    while ((bytes[at] !== 0xff || bytes[at + 1] === 0xff) && padding++ < MOST_PADDING) at++;
    const marker = bytes[at + 1] ?? 0;
    const [start, end] = [at + 4, at + 2 + readShort(bytes, at + 2)];
    const hasLength = marker >= 0xc0 && (marker < 0xd0 || marker > START_OF_PICTURE);
    if (padding > MOST_PADDING || !hasLength || end < start || end > bytes.length) break;
    segments.push({ marker, start, end });
    at = end;
  }
  return segments;
}

export const hasRestarts = (bytes: number[]): boolean =>
  segmentsOf(bytes).some(({ marker }) => marker === RESTART_INTERVAL);

export function frameOf(
  bytes: number[],
): { width: number; height: number; channels: number; progressive: boolean } | undefined {
  const frame = segmentsOf(bytes).find(({ marker }) => FRAMES.includes(marker));
  return (
    frame && {
      height: readShort(bytes, frame.start + 1),
      width: readShort(bytes, frame.start + 3),
      channels: bytes[frame.start + 5] ?? 0,
      progressive: frame.marker === PROGRESSIVE_FRAME,
    }
  );
}

/**
 * Blanks the EXIF, XMP and IPTC data, such as the GPS position, but keeps the orientation. It works in place, because
 * copying megabytes takes the engine seconds.
 */
export function blankMetadata(bytes: number[]): void {
  let blanked = 0;
  for (const { marker, start, end } of segmentsOf(bytes)) {
    if ((marker !== EXIF_OR_XMP && marker !== IPTC) || blanked > MOST_BLANKED) continue;
    const orientation = orientationIn(bytes, start, end);
    const kept = orientation > 1 ? exifWithOnly(orientation) : [];
    if (kept.length === 0) bytes[start - 3] = COMMENT;
    for (let index = start; index < end; index++) bytes[index] = kept[index - start] ?? 0;
    blanked += end - start;
  }
}
