import { formatNumber } from '@/domain/core/checks';
import { verseReference } from '@/domain/quran/verse-numbers';
import { VERSE_COUNT } from '@/domain/quran/verses';
import { Notice } from '@/ui/feedback/notice';
import type { ReadTranslation } from './read-translation';

/** The first, Ayat al-Kursi and the last: verses that an imam knows, and that show a text which has slipped. */
const SHOWN = [1, 262, VERSE_COUNT];

export function Preview({ read, rightToLeft }: { read: ReadTranslation; rightToLeft: boolean }) {
  const texts = read.files.flatMap((file) => file.texts);
  const footnotes = read.files.flatMap((file) => file.footnotes);
  const noted = footnotes.filter(Boolean).length;
  const dir = rightToLeft ? 'rtl' : 'ltr';
  return (
    <>
      <Notice title={`All ${formatNumber(VERSE_COUNT)} verses are here`}>
        {noted > 0
          ? `${formatNumber(noted)} of them ${noted === 1 ? 'has' : 'have'} footnotes.`
          : 'It has no footnotes.'}{' '}
        Members will see the text exactly as it is below.
      </Notice>
      {read.leftOut.length > 0 && (
        <Notice tone="warning" title="These columns are left out">
          {read.leftOut.join(', ')}
        </Notice>
      )}
      <ul aria-label="Preview" className="divide-y divide-line">
        {SHOWN.map((number) => (
          <li key={number} className="py-3">
            <p className="text-sm font-bold text-gilt tabular-nums">{verseReference(number)}</p>
            <p dir={dir} className="leading-relaxed whitespace-pre-line">
              {texts[number - 1]}
            </p>
            {footnotes[number - 1] && (
              <details className="text-sm">
                <summary className="w-fit cursor-pointer py-3 font-semibold text-primary">Footnotes</summary>
                <p dir={dir} className="whitespace-pre-line text-muted">
                  {footnotes[number - 1]}
                </p>
              </details>
            )}
          </li>
        ))}
        {read.header && (
          <li>
            <details className="text-sm">
              <summary className="w-fit cursor-pointer py-3 font-semibold text-primary">The publisher’s notice</summary>
              <p className="whitespace-pre-line text-muted">{read.header}</p>
            </details>
          </li>
        )}
      </ul>
    </>
  );
}
