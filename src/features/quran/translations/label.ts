import { creditOf, type Translation } from '@/domain/translations/translation';

/** As much of a translation's name as tells it from the others. */
export function labelAmong(all: Translation[], one: Translation): string {
  const alike = all.filter(({ id, language }) => id !== one.id && language === one.language);
  if (alike.length === 0) return one.language;
  const sharesPublisher = alike.some(({ publisher }) => publisher === one.publisher);
  return `${one.language}, ${sharesPublisher ? creditOf(one) : one.publisher}`;
}
