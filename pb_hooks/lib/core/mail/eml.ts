import type { Message } from '@/domain/core/mail';

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** RFC 2047 encoded words, short enough to fold. Encoding all text prevents header injection. */
function headerText(text: string): string {
  const characters = Array.from(text);
  const words: string[] = [];
  for (let start = 0; start < characters.length; start += 11) {
    words.push(`=?UTF-8?B?${base64(characters.slice(start, start + 11).join(''))}?=`);
  }
  return words.join('\r\n ');
}

function part(type: string, body: string): string[] {
  const lines = base64(body).match(/.{1,76}/g) ?? [];
  return ['--part', `Content-Type: ${type}; charset=UTF-8`, 'Content-Transfer-Encoding: base64', '', ...lines];
}

export function toEml(message: Message): string {
  return [
    `Date: ${new Date().toUTCString()}`,
    `From: ${headerText(message.from.name)} <${message.from.address}>`,
    `To: <${message.to}>`,
    `Subject: ${headerText(message.subject)}`,
    'MIME-Version: 1.0',
    'Content-Type: multipart/alternative; boundary="part"',
    '',
    ...part('text/plain', message.text),
    ...part('text/html', message.html),
    '--part--',
    '',
  ].join('\r\n');
}

/** Only for files that `toEml` wrote, in which names are encoded and so contain no angle brackets. */
export function recipientsOf(eml: string): string[] {
  const header = eml.slice(eml.indexOf('\r\nTo: '), eml.indexOf('\r\nSubject: '));
  return (header.match(/<[^>]+>/g) ?? []).map((mailbox) => mailbox.slice(1, -1));
}
