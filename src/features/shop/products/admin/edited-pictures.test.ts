import { expect, test } from 'vitest';
import { picturesToSave, storedPictures } from './edited-pictures';

const file = (key) => `${key}_0123456789.webp`;
const product = (...keys) => ({ id: 'p', images: keys.map(file), imagesSmall: [] });
const opened = storedPictures(product('a', 'b', 'c'));
const [a, b, c] = opened;
const added = { key: 'new', added: { full: new Blob(), small: new Blob() } };
const save = (mine, ...theirs) => picturesToSave([...opened, added], mine, product(...theirs));

test('pictures that I did not touch are left as the other person made them', () => {
  expect(save([a, b, c], 'c', 'x', 'a')).toBeUndefined();
});

test('what either of us added stays, and what either removed goes', () => {
  expect(save([a, b, added], 'b', 'c', 'x').values).toMatchObject({
    images: [file('b'), file('x')],
    imageOrder: ['b', 'x', 'new'],
  });
});

test('my order holds, without a picture that they removed', () => {
  expect(save([added, c, b, a], 'a', 'c').values.imageOrder).toEqual(['new', 'c', 'a']);
});

test('a picture whose upload did arrive is not added twice, and can still be removed', () => {
  expect(save([a, b, c, added], 'a', 'b', 'c', 'new')).toBeUndefined();
  expect(save([a, b, c], 'a', 'b', 'c', 'new').values.imageOrder).toEqual(['a', 'b', 'c']);
});
