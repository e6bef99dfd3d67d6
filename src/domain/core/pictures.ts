export type PictureSize = 'small' | 'full';

/** The longest side in pixels, and the most bytes, of each version that a phone uploads. */
export const PICTURE_SIZES = {
  small: { pixels: 640, bytes: 30_000 },
  full: { pixels: 1280, bytes: 200_000 },
} as const;

/** What is asked for when a picture has no small version. The server shrinks these further to fit the bytes above. */
export const THUMBNAILS = { small: '400x400f', full: '1280x1280f' } as const;

export function filePath(collection: string, id: string, file: string): string {
  return `/api/files/${collection}/${id}/${encodeURIComponent(file)}`;
}

/** A picture added in the dashboard has no small version and may be huge, so it is served as a thumbnail. */
export function picturePath(
  collection: string,
  record: { id: string; image: string; imageSmall: string },
  size: PictureSize,
): string | undefined {
  const { id, image, imageSmall } = record;
  if (!image) return undefined;
  if (imageSmall) return filePath(collection, id, size === 'small' ? imageSmall : image);
  return `${filePath(collection, id, image)}?thumb=${THUMBNAILS[size]}`;
}

export function avatarPath({ id, avatar }: { id: string; avatar: string }): string | undefined {
  return avatar ? `${filePath('users', id, avatar)}?thumb=256x256` : undefined;
}

export const NOT_A_PICTURE = 'This file is not a picture that we can read. Choose a JPEG, PNG or WebP.';
