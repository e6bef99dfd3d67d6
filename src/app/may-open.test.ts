import { expect, test } from 'vitest';
import { whyClosed } from './may-open';

const shopkeeper = { role: 'shopkeeper', permissions: [] };

test('a shopkeeper who opens another admin page is told that it is not theirs, and not to sign in', () => {
  expect(whyClosed({ member: shopkeeper, expired: false }, 'orders.manage')).toBeUndefined();
  expect(whyClosed({ member: shopkeeper, expired: false }, 'members.manage')).toBe(
    'That page is not open to your account',
  );
});

test('a visitor, and an officer whose session has ended, are asked to sign in', () => {
  expect(whyClosed({ member: null, expired: false }, 'members')).toMatch(/^Please sign in/);
  expect(whyClosed({ member: shopkeeper, expired: true }, 'orders.manage')).toMatch(/^Please sign in/);
  expect(whyClosed({ member: shopkeeper, expired: true }, 'members')).toBeUndefined();
});
