import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filePath, PICTURE_SIZES, picturePath } from '../../src/domain/core/pictures';
import { anExpense } from '../support/book';
import { blankJpeg, blankPng, grainyPng, hex, webpHeader } from '../support/pictures';
import { anEvent, aProduct, aResource, newId, PASSWORD, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const member = await server.member();

const get = async (path) => (await fetch(server.address + path)).blob();
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const post = (image) => server.superuser.collection('events').create(anEvent({ image }));

test('a heavy PNG from the dashboard is served within the budgets, and a see-through one stays a PNG', async () => {
  const poster = await post(grainyPng(3));
  for (const size of ['small', 'full'] as const) {
    const served = await get(picturePath('events', poster, size));
    expect(served.type).toBe('image/jpeg');
    expect(served.size).toBeLessThanOrEqual(PICTURE_SIZES[size].bytes);
  }
  expect((await get(picturePath('events', await post(grainyPng(4)), 'small'))).type).toBe('image/png');
});

test("a JPEG is stored without the camera's notes, whether added at first or later, and keeps which way is up", async () => {
  const plain = await bytesOf(await get(picturePath('events', await post(grainyPng(3)), 'small')));
  const note = (...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body]);
  };
  const sidewaysLittleEndian = hex('49492a00 08000000 0100 1201 0300 01000000 06000000 00000000');
  const notes = [
    note('Exif\0\0', sidewaysLittleEndian, 'SECRET-PLACE'),
    note('http://ns.adobe.com/xap/1.0/\0', 'SECRET-PLACE'),
  ];
  const photo = new File([plain.subarray(0, 2), ...notes, plain.subarray(2)], 'photo.jpg');
  const products = server.superuser.collection('products');
  const { id } = await products.create(aProduct({ images: [photo] }));
  const { images } = await products.update(id, { 'images+': [photo] });
  expect(images).toHaveLength(2);
  for (const image of images) {
    const stored = await bytesOf(await get(filePath('products', id, image)));
    expect(stored.includes('SECRET-PLACE')).toBe(false);
    expect(stored.includes(hex('0112 0003 00000001 0006'))).toBe(true);
    expect(stored.includes(plain.subarray(2))).toBe(true);
  }
});

const PERSON = { name: 'Amina', phone: '0772123456' };
const setPhoto = async (photo) => (await server.write(member, 'profile.update', PERSON, { files: { photo } })).body;
const storedPhoto = async (query = '') => {
  const { avatar } = await member.collection('users').getOne(member.id);
  return get(`${filePath('users', member.id, avatar)}?token=${await member.files.getToken()}${query}`);
};
const repeated = (jpeg, passes) =>
  new File([jpeg.slice(0, -2), ...Array(passes - 1).fill(jpeg.slice(-64, -2)), hex('ffd9')], 'a.jpg');
const HUGE = blankPng(6000, 5000);
const TOO_LARGE = 'This picture is 6,000 × 5,000 pixels; the limit is 25 megapixels.';

test('a picture of too many pixels is refused in every field that takes pictures', async () => {
  const valid = {
    users: () => ({ ...PERSON, email: `${newId()}@example.org`, password: PASSWORD, passwordConfirm: PASSWORD }),
    events: anEvent,
    products: aProduct,
    resources: aResource,
    gallery: () => ({ image: picture() }),
    supporters: () => ({ name: 'The guild' }),
  };
  const fields = (await server.superuser.collections.getFullList()).flatMap(({ name, fields }) =>
    fields.filter(({ mimeTypes }) => mimeTypes?.includes('image/png')).map((field) => [name, field.name]),
  );
  expect(fields.length).toBeGreaterThanOrEqual(15);
  const entry = await server.write(server.admin, 'book.enter', anExpense(), { files: { photo: HUGE } });
  expect(entry.body.refusal.fields).toEqual({ photo: TOO_LARGE });
  for (const [name, field] of fields.filter(([name]) => name !== 'bookEntries')) {
    const records = server.superuser.collection(name);
    const saving =
      name === 'settings' ? server.setSettings({ [field]: HUGE }) : records.create({ ...valid[name](), [field]: HUGE });
    expect(await refusal(saving), `${name}.${field}`).toEqual({ [field]: TOO_LARGE });
  }
});

test('nor can it come by a sign-up, a member’s own record, or added to a product', async () => {
  const account = { ...PERSON, email: `${newId()}@example.org`, password: PASSWORD, passwordConfirm: PASSWORD };
  const signUp = server
    .guest()
    .collection('users')
    .create({ ...account, avatar: HUGE });
  expect(await refusal(signUp)).toEqual({ avatar: TOO_LARGE });
  expect(await refusal(member.collection('users').update(member.id, { avatar: HUGE }))).toEqual({ avatar: TOO_LARGE });
  const { id } = await server.product();
  expect(await refusal(server.admin.collection('products').update(id, { 'images+': HUGE }))).toEqual({
    images: TOO_LARGE,
  });
});

test.each([
  ['a large PNG', HUGE, TOO_LARGE],
  ['a large JPEG', blankJpeg(6000, 5000), TOO_LARGE],
  ['a large JPEG with stray bytes before its size', blankJpeg(6000, 5000, { before: hex('0102 ffff') }), TOO_LARGE],
  ['a large lossy WebP', webpHeader('VP8 ', '000000 9d012a 7017 8813'), TOO_LARGE],
  ['a large lossless WebP', webpHeader('VP8L', '2f 6fd7e104'), TOO_LARGE],
  ['a large extended WebP', webpHeader('VP8X', '00000000 6f1700 871300'), TOO_LARGE],
  ['a 16-bit PNG', blankPng(4000, 4000, { depth: 16 }), 'the limit for one saved as 16-bit is 12.5 megapixels'],
  ['a progressive JPEG', blankJpeg(4000, 4000, { passes: 1 }), 'saved as progressive is 12.5 megapixels'],
  ['a JPEG of endless passes', blankJpeg(64, 64, { passes: 51 }), 'too many passes; the limit is 50'],
  ['a plain JPEG whose one pass is repeated', repeated(blankJpeg(64, 64), 13), 'too many passes; the limit is 12'],
  ['a thin strip', blankPng(1, 16_000), 'one side can be at most 50 times the other'],
  ['a JPEG header and noise', new File([hex('ffd8ffe000104a464946'), Buffer.alloc(5000, 7)], 'a.jpg'), 'not a picture'],
  ['a PNG that is cut short', new File([grainyPng(3).slice(0, 5000)], 'a.png'), 'is damaged'],
])('%s is refused as a profile photo, with the reason', async (_what, photo, reason) => {
  expect((await setPhoto(photo)).refusal?.fields.photo).toContain(reason);
});

test.each([
  ['a camera’s 12 megapixels', blankJpeg(4032, 3024)],
  ['a progressive JPEG', blankJpeg(640, 480, { passes: 10 })],
  ['a panorama', blankPng(5000, 200)],
])('%s is taken as a profile photo, and has a thumbnail', async (_what, photo) => {
  expect((await setPhoto(photo)).outcome).toBe('received');
  expect((await storedPhoto('&thumb=256x256')).type).toBe(photo.name.endsWith('png') ? 'image/png' : 'image/jpeg');
});

test('a heavy profile photo is stored shrunk, with its see-through parts', async () => {
  const photo = grainyPng(4);
  expect(photo.size).toBeGreaterThan(2_000_000);
  await setPhoto(photo);
  const stored = await storedPhoto();
  expect([stored.type, (await bytesOf(stored))[25], stored.size < PICTURE_SIZES.full.bytes]).toEqual([
    'image/png',
    6,
    true,
  ]);
});

test('a huge picture that an earlier release stored is served as it is, and never decoded', async () => {
  const { id, collectionId, image } = await post(blankPng(100, 100));
  writeFileSync(join(server.dataDir, 'storage', collectionId, id, image), await bytesOf(HUGE));
  expect((await get(`${filePath('events', id, image)}?thumb=100x100`)).size).toBe(HUGE.size);
});

test('a crowd that asks for one new thumbnail all get the same light one', async () => {
  const path = picturePath('events', await post(grainyPng(3)), 'full');
  const sizes = (await Promise.all(Array.from({ length: 12 }, () => get(path)))).map(({ size }) => size);
  expect(new Set(sizes).size).toBe(1);
  expect(sizes[0]).toBeLessThanOrEqual(PICTURE_SIZES.full.bytes);
});

test('an animated poster is still taken, and served whole', async () => {
  const animated = webpHeader('VP8X', '02000000 630000 630000');
  expect((await get(picturePath('events', await post(animated), 'small'))).size).toBe(animated.size);
  expect((await setPhoto(animated)).refusal.message).toContain('Save it again as an ordinary JPEG');
});
