import type { ComponentProps } from 'react';
import { SHIPPED_TRANSLATOR, type Verse } from '@/domain/quran/verses';

interface Props {
  verse: Verse;
  className?: string;
}

/** A publisher's notes, shown on a tap. */
export function Folded({ label, text, ...language }: { label: string; text: string } & ComponentProps<'p'>) {
  return (
    <details className="text-sm">
      <summary className="cursor-pointer py-3 font-semibold text-primary">{label}</summary>
      <p {...language} className="text-start leading-relaxed whitespace-pre-line text-muted">
        {text}
      </p>
    </details>
  );
}

/** A verse's translation in its own direction, with its footnotes folded away. */
export function VerseTranslation({ verse, className }: Props) {
  const language = { lang: verse.languageCode, dir: verse.direction };
  return (
    <div className={className}>
      <p {...language} className="leading-relaxed whitespace-pre-line">
        {verse.translation}
      </p>
      {verse.footnotes && <Folded label="Footnotes" text={verse.footnotes} {...language} />}
      {verse.insteadOf && (
        <p className="mt-1 text-sm text-muted">
          {SHIPPED_TRANSLATOR}’s English, until the {verse.insteadOf} can be downloaded.
        </p>
      )}
    </div>
  );
}
