import { oneLine } from '@/domain/core/checks';
import { escapeHtml } from '@/domain/core/html';
import type { Message } from '@/domain/core/mail';
import { formatPhone } from '@/domain/core/phone';
import { logoPath } from '@/domain/settings/settings';
import { addressOf, readSettings } from '../support/settings';

/** The content of one of our mails. Every field is plain text, which `compose` escapes. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  action: { label: string; path: string };
  footnote: string;
  /** Left out of the admins' list of failures, where it would show who has to do with a circle. */
  unlisted?: boolean;
}

/** A message as PocketBase worded it. */
export type StockMail = Pick<Message, 'subject' | 'text' | 'html'>;

/** A placeholder in a stock mail's link. The real token replaces it when the mail is sent. */
export const TOKEN_MARK = '{TOKEN}';

/** Words a message in the association's name, as text and as HTML, with one link into the app. */
function composeLetter(app: core.App, to: string, letter: Letter, token: string): Message {
  const { name, logo, contactPhone, contactEmail, address } = readSettings(app);
  const { senderAddress } = app.settings().meta;
  const { path } = letter.action;
  // After the #, the token stays out of every server's log.
  const link = addressOf(app, token ? `${path.split('#')[0]}#${token}` : path);
  const logoAt = logoPath(logo, 96);
  const contacts = [formatPhone(contactPhone), contactEmail, address].filter(Boolean).join(' · ');
  const paragraph = (text: string): string => `<p dir="auto">${escapeHtml(text).replace(/\n/g, '<br>')}</p>`;

  // With these characters, a mail app could show part of the name as if it were the address.
  const from = { name: oneLine(name.replace(/["<>()[\],:;@\\]/g, ' ')), address: senderAddress };
  const subject = oneLine(`${letter.subject} · ${name}`);
  const text = [
    ...letter.paragraphs,
    `${letter.action.label}: ${link}`,
    letter.footnote,
    `${name}\n${contacts}`.trim(),
  ].join('\n\n');
  const html = `<!doctype html><html lang="en"><body style="margin:0;padding:24px 12px;background:#f8f4ea">
<div style="max-width:520px;margin:auto;padding:24px;border-radius:16px;background:#fff;color:#1b2a24;font:16px/1.5 system-ui,sans-serif">
${logoAt ? `<img src="${escapeHtml(addressOf(app, logoAt))}" alt="" width="48" height="48" style="border-radius:12px">` : ''}
<h1 dir="auto" style="margin:0;font-size:18px;color:#0c4a3a">${escapeHtml(name)}</h1>
${letter.paragraphs.map(paragraph).join('\n')}
<p><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 20px;border-radius:12px;background:#0c4a3a;color:#fff;font-weight:600;text-decoration:none">${escapeHtml(letter.action.label)}</a></p>
<div style="font-size:14px;color:#55635c">${paragraph(letter.footnote)}${contacts && paragraph(contacts)}</div>
</div></body></html>`;
  return { from, to, replyTo: contactEmail, subject, text, html };
}

export function compose(app: core.App, to: string, letter: Letter | StockMail, token = ''): Message {
  if ('paragraphs' in letter) return composeLetter(app, to, letter, token);
  const { senderName: name, senderAddress: address } = app.settings().meta;
  return { ...letter, from: { name, address }, to, html: letter.html.split(TOKEN_MARK).join(token) };
}
