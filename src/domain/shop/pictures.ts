import { picturePath } from '../core/pictures';

/** A stored file's name as it was uploaded. A product's picture and its small version share it. */
export function pictureKey(file: string): string {
  return file.replace(/_[a-z0-9]{10}\.\w+$/, '');
}

/** A product's pictures in order, each in the shape that `picturePath` takes. */
export function productPictures({ id, images, imagesSmall }: { id: string; images: string[]; imagesSmall: string[] }) {
  return images.map((image) => ({
    id,
    image,
    imageSmall: imagesSmall.find((small) => pictureKey(small) === pictureKey(image)) ?? '',
  }));
}

export function productCover(product: Parameters<typeof productPictures>[0] | undefined): string | undefined {
  const [first] = product ? productPictures(product) : [];
  return first && picturePath('products', first, 'small');
}
