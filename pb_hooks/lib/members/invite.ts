import { INVITATION_DAYS } from '@/domain/account/password-link';
import { greeting } from '@/domain/account/person';
import { countQueuedMail, queueMail } from '../core/mail/queue';

/** `name` must be one that an officer has just typed: the stored one may be from a stranger's sign-up. */
export function invite(app: core.App, address: string, name: string, notBefore = 0): boolean {
  const letter = {
    subject: 'Your account is ready',
    paragraphs: [
      `${greeting(name)}.`,
      `The committee has made you an account for prayer times, events and more. The link works once, within ${INVITATION_DAYS} days.`,
    ],
    action: { label: 'Choose your password', path: '/welcome' },
    footnote: 'If you do not want an account, ask the committee to delete it.',
  };
  return queueMail(app, address, letter, { lane: 'invitation', token: 'invitation', notBefore });
}

/** Invitations are spaced out, so that a whole class's do not look like spam. */
const BETWEEN_INVITATIONS = 3000;

/** For one of many: it goes after those that are waiting. */
export function inviteInTurn(app: core.App, address: string, name: string): void {
  invite(app, address, name, Date.now() + countQueuedMail(app, 'invitation') * BETWEEN_INVITATIONS);
}
