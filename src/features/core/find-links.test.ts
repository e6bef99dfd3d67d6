import { expect, test } from 'vitest';
import { findLinks } from './find-links';

test.each([
  ['Register at https://forms.gle/aB3?x=1&y=2.', ['https://forms.gle/aB3?x=1&y=2']],
  ['Link:HTTP://example.org/a, then sit', ['HTTP://example.org/a']],
  ['(see https://en.wikipedia.org/wiki/Iftar_(meal)).', ['https://en.wikipedia.org/wiki/Iftar_(meal)']],
  [
    '*www.example.co.ke* or mak.ac.ug or wa.me/256772123456',
    ['https://www.example.co.ke', 'https://mak.ac.ug', 'https://wa.me/256772123456'],
  ],
  ['سجلوا في https://example.org/a، شكرا', ['https://example.org/a']],
  ['Write to amina.n+msa@mak.ac.ug.', ['mailto:amina.n+msa@mak.ac.ug']],
  ['Call 0772 123 456/0701-555000 5pm', ['tel:+256772123456', 'tel:+256701555000']],
  ['Tel:+256 772 123456 or (0414) 123456', ['tel:+256772123456', 'tel:+256414123456']],
  ['Amina (0772123456) or +254 712 345678', ['tel:+256772123456', 'tel:+254712345678']],
  ['اتصل ٠٧٧٢١٢٣٤٥٦', ['tel:+256772123456']],
  ['javascript:alert(1) data:text/html,x ftp://example.org/a intent://scan <a href=x>', []],
  ['https://mak.ac.ug@example.com/pay', []],
  ['UGX 1,000,000,000 on 02-03-2027 10:00, 5 p.m/a.m, Quran 2:255, account 07721234567', []],
  ['Be early.Come with a mat.Thanks https://', []],
])('in "%s" one can tap %j, and no character is lost', (text, hrefs) => {
  const parts = findLinks(text);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});
