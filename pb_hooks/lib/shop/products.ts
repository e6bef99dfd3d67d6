import { pictureKey } from '@/domain/shop/pictures';
import { picturesProblem } from '@/domain/shop/product';
import { present, type Row, recordOf, rejectProblems } from '../core/support/records';

/** A file field holds the names of stored files, and beside them the files that are being uploaded. */
type Picture = string | filesystem.File;

const picturesIn = (record: Row<'products'>, field: 'images' | 'imagesSmall'): Picture[] =>
  Array.from((record.getRaw(field) as Picture[] | null) ?? []);
const keyOf = (picture: Picture): string => pictureKey(typeof picture === 'string' ? picture : picture.name);

/** PocketBase puts uploads after the stored files. `imageOrder`, a list of picture keys, puts them anywhere. */
export function prepareProduct(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'products');
  if (record.isNew() && !e.hasSuperuserAuth()) record.set('userRef', present(e.auth).id);
  const order = e.requestInfo().body.imageOrder;
  if (Array.isArray(order)) {
    const place = (picture: Picture): number => order.indexOf(keyOf(picture));
    record.set(
      'images',
      picturesIn(record, 'images').sort((a, b) => place(a) - place(b)),
    );
  }
  e.next();
}

export function productPicturesMatch(record: Row<'products'>): void {
  const keys = picturesIn(record, 'images').map(keyOf);
  rejectProblems({ images: picturesProblem(keys.length) });
  record.set(
    'imagesSmall',
    picturesIn(record, 'imagesSmall').filter((small) => keys.includes(keyOf(small))),
  );
}
