/** A 12-megapixel JPEG taken with the phone on its side, with a position in its EXIF. Upright, its top is red. */
export async function sidewaysPhoto(page) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const context = canvas.getContext('2d');
    // Grain, so that it does not compress to nothing.
    for (let index = 0; index < 120_000; index++) {
      const [x, y] = [(index % 400) * 10, Math.floor(index / 400) * 10];
      context.fillStyle = `hsl(${x < 2000 ? 0 : 240} 90% ${30 + ((Math.imul(index, index + 7) >>> 3) % 40)}%)`;
      context.fillRect(x, y, 10, 10);
    }
    return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
  });
  const jpeg = Buffer.from(base64, 'base64');
  const tiff = Buffer.from(
    [
      '4d4d002a00000008 0002',
      '0112 0003 00000001 00060000', // Orientation: turn a quarter clockwise
      '8825 0004 00000001 00000026 00000000', // where the GPS block is
      '0001 001c 0007 0000000c 00000038 00000000', // the place's name
    ]
      .join('')
      .replaceAll(' ', ''),
    'hex',
  );
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from('SECRET-PLACE')]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: 'IMG_0001.jpg', mimeType: 'image/jpeg', buffer };
}

/** What was really stored at `path`. */
export async function inspectPicture(page, path) {
  return page.evaluate(async (address) => {
    const blob = await (await fetch(address)).blob();
    const bitmap = await createImageBitmap(blob);
    const context = new OffscreenCanvas(1, 2).getContext('2d');
    context.drawImage(bitmap, 0, 0, 1, 2);
    const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
    return {
      bytes: blob.size,
      upright: bitmap.height > bitmap.width && red > blue,
      located: /SECRET-PLACE|Exif/.test(await blob.text()),
    };
  }, path);
}
