import type { ReactNode } from 'react';
import type { Verse } from '@/domain/quran/verses';

interface Props {
  verse: Verse;
  /** Starts the paragraph, such as the verse's number. */
  before?: ReactNode;
  /** Stands in for the plain text, such as the same words with a search's matches marked. */
  children?: ReactNode;
  className?: string;
}

/** A verse's translation in its own direction, with its footnotes folded away. */
export function VerseTranslation({ verse, before, children, className }: Props) {
  const language = { lang: verse.languageCode, dir: verse.direction };
  return (
    <div className={className}>
      <p {...language} className="leading-relaxed whitespace-pre-line">
        {before}
        {children ?? verse.translation}
      </p>
      {verse.footnotes && (
        <details className="text-sm">
          <summary className="w-fit cursor-pointer py-3 font-semibold text-primary">Footnotes</summary>
          <p {...language} className="text-start leading-relaxed whitespace-pre-line text-muted">
            {verse.footnotes}
          </p>
        </details>
      )}
      {verse.insteadOf && (
        <p className="mt-1 text-sm text-muted">In English until the {verse.insteadOf} is on this phone.</p>
      )}
    </div>
  );
}
