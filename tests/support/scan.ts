import jsQR from 'jsqr';

/** What an independent decoder reads in a screenshot of a QR code. */
export async function scan(element) {
  const { pixels, width, height } = await element.page().evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(200, 200).getContext('2d');
      canvas.drawImage(picture, 0, 0, 200, 200);
      return { pixels: [...canvas.getImageData(0, 0, 200, 200).data], width: 200, height: 200 };
    },
    [...(await element.screenshot())],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
