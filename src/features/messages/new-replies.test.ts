import { expect, test } from 'vitest';
import { DAY } from '@/domain/core/calendar';
import { isNewReply, replyTime } from './new-replies';

const replied = (daysAgo) => ({ repliedAt: new Date(Date.now() - daysAgo * DAY).toISOString().replace('T', ' ') });

test('a reply is new until it is read, and again once it is changed', () => {
  const reply = replied(2);
  expect(isNewReply(reply, 0)).toBe(true);
  expect(isNewReply(reply, replyTime(reply))).toBe(false);
  expect(isNewReply(replied(1), replyTime(reply))).toBe(true);
});

test('a new phone marks neither an old reply nor an unanswered message', () => {
  expect([replied(31), { repliedAt: '' }].map((message) => isNewReply(message, 0))).toEqual([false, false]);
});
