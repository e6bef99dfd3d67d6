import type { MailOutcome } from '@/domain/core/mail';
import type { SetupState } from '@/domain/overview/setup-state';
import { readNote, writeNote } from '../support/notes';
import { parseObject } from '../support/requests';
import { MAIL_DOWN, MAIL_FULL } from '../support/settings';
import { countSent, roomIn, shareIsUsed } from './lanes';

/** A hash of the SMTP settings, so that an outcome recorded under other settings is ignored. */
function serverKey(app: core.App): string {
  const { smtp, meta } = app.settings();
  return $security.sha256(
    [smtp.host, smtp.port, smtp.username, smtp.password, smtp.tls, meta.senderAddress].join('\n'),
  );
}

export function noteMailOutcome(app: core.App, { result, reason }: MailOutcome): void {
  // A server that turns one address away is working.
  const ok = result !== 'down';
  app.store().set(MAIL_DOWN, !ok);
  // The SMTP reply can quote the recipient. Mask it: deleting that member would not clear this note or the log.
  const error = ok ? '' : reason.replace(/[^\s<]+@(?=\S)/g, '…@');
  if (!ok) app.logger().error('Mail could not be sent, and waits', 'error', error);
  const last = { server: serverKey(app), ok, at: new Date().toISOString(), error };
  try {
    writeNote(app, 'mail', JSON.stringify(last));
  } catch {
    // Ignore a full disk here, or a delivered message would count as failed and be sent again.
  }
}

export function lastMailOutcome(app: core.App): SetupState['mail']['last'] {
  const { server, ...outcome } = parseObject(readNote(app, 'mail'));
  return server === serverKey(app) ? (outcome as SetupState['mail']['last']) : null;
}

/** Every pull reports whether mail is down or at its limit, so both flags are cached in memory. */
export function refreshMailState(app: core.App): void {
  const sent = countSent(app);
  const full = (['unverifiedReset', 'spareReset'] as const).some(
    (lane) => roomIn(lane, sent) === 0 || shareIsUsed(app, lane),
  );
  app.store().set(MAIL_FULL, full);
  app.store().set(MAIL_DOWN, app.settings().smtp.enabled && lastMailOutcome(app)?.ok === false);
}
