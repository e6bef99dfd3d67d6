import { type PictureSize, picturePath } from '@/domain/core/pictures';
import { usePrivatePicture } from './use-private-picture';

type Pictured = Parameters<typeof picturePath>[1] & { circle: string };

/** For `Picture`: a public address, or the picture itself if its record is kept to a circle and so needs a token. */
export function useRecordPicture(collection: string, record: Pictured | undefined, size: PictureSize) {
  const path = record && picturePath(collection, record, size);
  const fetched = usePrivatePicture(record?.circle ? path : undefined);
  return record?.circle ? fetched : path;
}
