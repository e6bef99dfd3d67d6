import { greeting } from '@/domain/account/person';
import type { Permission } from '@/domain/core/permissions';
import type { Letter } from '../mail/compose';
import { queueMail } from '../mail/queue';
import { queuePush, withPermission } from '../push/queue';
import { select } from '../support/sql';
import { holdersOf } from './rights';

/** Tells everyone who has a permission, by mail and by push, whatever notifications they chose. */
export function alertOfficers(
  app: core.App,
  permission: Permission,
  letter: Letter,
  push: { body: string; tag: string },
): void {
  queuePush(app, withPermission(permission), { ...push, title: letter.subject, path: '/admin' });
  const sql = `SELECT name, email FROM users WHERE id IN ${holdersOf(permission)}`;
  for (const { name, email } of select(app, { name: '', email: '' }, sql)) {
    queueMail(app, email, { ...letter, paragraphs: [`${greeting(name)}.`, ...letter.paragraphs] }, { lane: 'alert' });
  }
}
