import { expect, test } from 'vitest';
import { attemptKind, isCharted } from './attempt-kind';

test.each([
  ['a member', {}, {}, 'ranked', true],
  ['a shopkeeper', { role: 'shopkeeper' }, {}, 'ranked', true],
  ['a member, after closing', {}, { late: true }, 'late', true],
  ['a member, a second time', {}, { practice: true }, 'practice', false],
  ['an admin', { role: 'admin' }, {}, 'officer', false],
  ['an admin, after closing', { role: 'admin' }, { late: true }, 'officer', false],
  ['a member who may write quizzes', { permissions: ['quizzes.manage'] }, {}, 'officer', false],
  ['its author, who is no longer an officer', { id: 'author' }, {}, 'officer', false],
])('an attempt by %s is exported and charted as it should be', (_who, player, attempt, exported, charted) => {
  const userId = { id: 'player', role: 'user', permissions: null, ...player };
  const kind = attemptKind({ practice: false, late: false, ...attempt, expand: { userId } }, 'author');
  expect([kind, isCharted(kind)]).toEqual([exported, charted]);
});
