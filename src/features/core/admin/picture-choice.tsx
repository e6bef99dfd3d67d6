import { type Content, isUpload } from '@/data/remote/admin/uploads';
import type { FieldValues } from '@/domain/core/merge';
import { picturePath } from '@/domain/core/pictures';
import { Picture } from '@/ui/media/picture';
import type { PicturePair } from '../resize-picture';
import type { FieldWords } from './edit/field-words';

export type PictureChoice = PicturePair | 'unchanged' | 'none';

const USUAL_FIELDS = { full: 'image', small: 'imageSmall' };

/** Adds a form's picture to what it saves, in the fields that hold its two versions. */
export function withPicture(
  picture: PictureChoice,
  { full, small } = USUAL_FIELDS,
  { values, files = [] }: Content = { values: {} },
): Required<Content> {
  if (picture === 'unchanged') return { values, files };
  if (picture === 'none') return { values: { ...values, [full]: '', [small]: '' }, files };
  return { values, files: [...files, { field: full, file: picture.full }, { field: small, file: picture.small }] };
}

/** For the question that comes when someone else changed the same picture. */
export function pictureWords(
  label: string,
  collection: string,
  picture: PictureChoice,
  { full, small } = USUAL_FIELDS,
): Record<string, FieldWords<object>> {
  function show(values: object) {
    const { id, [full]: image, [small]: imageSmall } = values as FieldValues;
    const src = isUpload(image)
      ? (picture as PicturePair).small
      : picturePath(collection, { id, image: image || imageSmall, imageSmall } as never, 'small');
    return src ? <Picture whole src={src} alt={label} className="h-20 w-32 rounded-lg" /> : 'No picture';
  }
  return { [full]: { label, with: [small], show } };
}
