import decodeQR from 'qr/decode.js';

/** The side of the square that is read, in pixels. More is slower, and reads no better at arm's length. */
const LARGEST_SIDE = 600;
const LEAST_REST = 50;

/** Reads the middle of the picture again and again, and reports each frame's code, if it has one. Returns what stops it. */
export function readFrames(video: HTMLVideoElement, onFrame: (text: string | undefined) => void): () => void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true, alpha: false });

  function decode(): string | undefined {
    const { videoWidth: width, videoHeight: height } = video;
    const crop = Math.min(width, height);
    const side = Math.min(crop, LARGEST_SIDE);
    if (canvas.height !== side) Object.assign(canvas, { width: side, height: side });
    context?.drawImage(video, (width - crop) / 2, (height - crop) / 2, crop, crop, 0, 0, side, side);
    try {
      return context ? decodeQR(context.getImageData(0, 0, side, side)) : undefined;
    } catch {
      // The decoder throws when a frame has no code.
      return undefined;
    }
  }

  function next(): void {
    const began = performance.now();
    if (video.readyState >= video.HAVE_CURRENT_DATA) onFrame(decode());
    // Resting for as long as the frame took leaves a slow phone time for taps.
    timer = setTimeout(next, Math.max(LEAST_REST, performance.now() - began));
  }
  let timer = setTimeout(next);
  return () => clearTimeout(timer);
}
