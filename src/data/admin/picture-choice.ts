import type { PicturePair } from '../pictures/resize';
import type { Save } from './save-record';

export type PictureChoice = PicturePair | 'unchanged' | 'none';

/** Adds a form's one picture to what it saves. */
export function withPicture(values: object, picture: PictureChoice): Required<Pick<Save, 'values' | 'files'>> {
  if (typeof picture === 'string')
    return { values: { ...values, ...(picture === 'none' && { image: '' }) }, files: [] };
  const files = [
    { field: 'image', file: picture.full },
    { field: 'imageSmall', file: picture.small },
  ];
  return { values: { ...values }, files };
}
