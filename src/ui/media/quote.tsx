import type { ReactNode } from 'react';
import { classes } from '../classes';

interface QuoteProps {
  arabic: string;
  english: string;
  source: string;
  large?: boolean;
  onDeep?: boolean;
  className?: string;
}

/** The Quran's pause marks follow a space. Keep each with its word, or it could wrap onto a line alone. */
export function keepPauseMarks(arabic: string): ReactNode[] {
  return arabic.split(/(\S+ [\u06d6-\u06dc\u06e9])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never reorder
      <span key={index} className="inline-block max-w-full">
        {part}
      </span>
    ),
  );
}

export function Arabic({ text, className }: { text: string; className: string }) {
  return (
    <span lang="ar" dir="rtl" className={classes('block font-arabic leading-[2.2]', className)}>
      {keepPauseMarks(text)}
    </span>
  );
}

/** Scripture or a saying: whole, never clamped, with its source. */
export function Quote({ arabic, english, source, large, onDeep, className }: QuoteProps) {
  return (
    <figure className={className}>
      <blockquote>
        <Arabic text={arabic} className={large ? 'text-[1.625rem] sm:text-3xl' : 'text-[1.375rem] sm:text-2xl'} />
        <p className={classes('mt-3 leading-relaxed', large && 'sm:text-lg')}>{english}</p>
      </blockquote>
      <figcaption className={classes('mt-2 text-sm whitespace-pre-line', onDeep ? 'text-on-deep-muted' : 'text-muted')}>
        {source}
      </figcaption>
    </figure>
  );
}
