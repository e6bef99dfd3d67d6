import { expect, test } from 'vitest';
import { lossOfMember } from './members';

test('the question before deleting a member tells two of one name apart, and says if it is oneself', () => {
  const member = { email: 'amina2@example.org', phone: '0772123456' };
  expect(lossOfMember({ ...member, email: '' }, false)).toMatch(/^This is 0772 123 456\./);
  expect(lossOfMember(member, false)).toMatch(/^This is amina2@example\.org\. Their messages/);
  expect(lossOfMember(member, true)).toMatch(/^This is your own account, and you will be signed out\. Your messages/);
});
