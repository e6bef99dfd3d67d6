import type { Save } from '@/data/remote/admin/save-record';
import type { PicturePair } from '../resize-picture';

export type PictureChoice = PicturePair | 'unchanged' | 'none';

/** Adds a form's picture to what it saves, in the fields that hold its two versions. */
export function withPicture(
  values: object,
  picture: PictureChoice,
  { full, small } = { full: 'image', small: 'imageSmall' },
): Required<Pick<Save, 'values' | 'files'>> {
  if (typeof picture === 'string')
    return { values: { ...values, ...(picture === 'none' && { [full]: '', [small]: '' }) }, files: [] };
  const files = [
    { field: full, file: picture.full },
    { field: small, file: picture.small },
  ];
  return { values: { ...values }, files };
}
