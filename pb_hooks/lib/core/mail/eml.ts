import type { Message } from '@/domain/core/mail';

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** RFC 2047 words, short enough to fold. Encoding everything means that no text can start a header of its own. */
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

/** Of what `toEml` wrote, where a name is encoded and so holds no brackets. */
export function recipientsOf(eml: string): string[] {
  const header = eml.slice(eml.indexOf('\r\nTo: '), eml.indexOf('\r\nSubject: '));
  return (header.match(/<[^>]+>/g) ?? []).map((mailbox) => mailbox.slice(1, -1));
}
