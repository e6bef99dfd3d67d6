/**
 * A JPEG taken with the phone on its side, with a position in its EXIF. Upright, its top is red. A `width` of 4000 is a
 * camera's 12 megapixels.
 */
export async function sidewaysPhoto(page, width = 4000) {
  const base64 = await page.evaluate((width) => {
    // Grain, so that it does not compress to nothing.
    const grain = new ImageData(400, 300);
    for (let index = 0; index < 400 * 300; index++) {
      const light = (30 + ((Math.imul(index, index + 7) >>> 3) % 40)) * 2.55;
      const spread = 0.9 * Math.min(light, 255 - light);
      const [high, low] = [light + spread, light - spread];
      grain.data.set(index % 400 < 200 ? [high, low, low, 255] : [low, low, high, 255], index * 4);
    }
    const small = new OffscreenCanvas(400, 300);
    small.getContext('2d').putImageData(grain, 0, 0);
    const canvas = Object.assign(document.createElement('canvas'), { width, height: width * 0.75 });
    const context = Object.assign(canvas.getContext('2d'), { imageSmoothingEnabled: false });
    context.drawImage(small, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
  }, width);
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
