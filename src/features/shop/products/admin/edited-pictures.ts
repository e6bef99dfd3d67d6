import type { Content } from '@/data/remote/admin/uploads';
import { pictureKey, productPictures } from '@/domain/shop/pictures';
import type { PicturePair } from '@/features/core/resize-picture';

type Pictured = Parameters<typeof productPictures>[0];
export type EditedPicture = { key: string; stored?: ReturnType<typeof productPictures>[number]; added?: PicturePair };

export function storedPictures(product: Pictured | undefined): EditedPicture[] {
  return product ? productPictures(product).map((stored) => ({ key: pictureKey(stored.image), stored })) : [];
}

/** Files added in the dashboard can share a key. One that this form added has a key of its own, and no file name yet. */
const isSame = (a: EditedPicture, b: EditedPicture): boolean =>
  a.stored && b.stored ? a.stored.image === b.stored.image : a.key === b.key;

const has = (list: EditedPicture[], picture: EditedPicture): boolean => list.some((other) => isSame(other, picture));

/**
 * What either person added is kept, and what either removed is gone, so pictures need no question. `seen` is every
 * picture that the form has held, beginning with those that it opened with. The order is theirs unless it was changed.
 */
function mergePictures(seen: EditedPicture[], mine: EditedPicture[], theirs: EditedPicture[]): EditedPicture[] {
  const kept = mine.flatMap((own) => theirs.find((other) => isSame(other, own)) ?? (own.added ? own : []));
  const all = [...kept, ...theirs.filter((picture) => !has(seen, picture))];
  const moved = seen.filter((picture) => mine.includes(picture)).some((picture, place) => picture !== mine[place]);
  return moved ? all : [...theirs.filter((picture) => all.includes(picture)), ...all.filter(({ added }) => added)];
}

/** The stored pictures to keep, the new ones to upload, and the order of them all. Undefined if nothing changes. */
export function picturesToSave(
  seen: EditedPicture[],
  mine: EditedPicture[],
  product: Pictured | undefined,
): Content | undefined {
  const theirs = storedPictures(product);
  const pictures = mergePictures(seen, mine, theirs);
  if (pictures.length === theirs.length && pictures.every((picture, place) => picture === theirs[place])) return;
  const kept = pictures.flatMap(({ stored }) => stored ?? []);
  return {
    values: {
      images: kept.map(({ image }) => image),
      imagesSmall: kept.map(({ imageSmall }) => imageSmall).filter(Boolean),
      imageOrder: pictures.map(({ key }) => key),
    },
    files: pictures.flatMap(({ key, added }) =>
      added
        ? [
            { field: 'images', file: added.full, name: key },
            { field: 'imagesSmall', file: added.small, name: key },
          ]
        : [],
    ),
  };
}
