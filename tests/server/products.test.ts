import { expect, test } from 'vitest';
import { pictureKey, productPictures } from '@/domain/shop/pictures';
import { aProduct, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const dashboard = server.superuser.collection('products');

test.each([
  [{ price: 0 }, /at least UGX 1/],
  [{ price: 2.5 }, /whole shillings/],
  [{ sizes: [] }, /at least one size/],
  [{ category: 'Other' }, /Choose a category/],
  [{ images: [] }, /at least one picture/],
  [{ images: Array.from({ length: 11 }, () => picture()) }, /at most 10 pictures/],
  [{ images: [new File(['%PDF-1.7'], 'kanzu.jpg', { type: 'image/jpeg' })] }, /not a picture that we can read/],
])('a bad product is refused by its field, in the dashboard too (%#)', async (values, message) => {
  expect(await refusal(dashboard.create(aProduct(values)))).toEqual({
    [Object.keys(values)[0]]: expect.stringMatching(message),
  });
});

test('sizes typed as text in the dashboard become a list', async () => {
  expect((await dashboard.create(aProduct({ sizes: 'S, M,,m , L,' }))).sizes).toEqual(['S', 'M', 'L']);
});

test('a picture keeps its own small version through reordering, adding and removing', async () => {
  const pair = (...names) => ({ images: names.map(picture), imagesSmall: names.map(picture) });
  const { id, images } = await server.product(pair('kanzu', 'abaya'));
  const pairs = (product) =>
    productPictures(product).map(({ image, imageSmall }) => `${pictureKey(image)} ${pictureKey(imageSmall)}`);
  const added = await server.admin
    .collection('products')
    .update(id, { 'images+': picture('beads'), imageOrder: ['abaya', 'beads', 'kanzu'] });
  expect(pairs(added)).toEqual(['abaya abaya', 'beads ', 'kanzu kanzu']);
  const removed = await dashboard.update(id, { 'images-': images[0] });
  expect([pairs(removed), removed.imagesSmall.length, removed.userRef]).toEqual([
    ['abaya abaya', 'beads '],
    1,
    server.admin.id,
  ]);
});
