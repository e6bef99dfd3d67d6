import type { ReactNode } from 'react';
import { classes } from './classes';

interface QuoteProps {
  arabic: string;
  english: string;
  source: string;
  large?: boolean;
  onDeep?: boolean;
  className?: string;
}

/** A pause mark stands after a space, and would otherwise wrap onto a line without its word. */
function keepPauseMarks(arabic: string): ReactNode[] {
  return arabic.split(/(\S+ [\u06d6-\u06dc\u06e9])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never reorder
      <span key={index} className="whitespace-nowrap">
        {part}
      </span>
    ),
  );
}

/** Scripture or a saying: whole, never clamped, with its source. */
export function Quote({ arabic, english, source, large, onDeep, className }: QuoteProps) {
  return (
    <figure className={className}>
      <blockquote>
        <p
          lang="ar"
          dir="rtl"
          className={classes(
            'font-arabic leading-[2.2]',
            large ? 'text-[1.625rem] sm:text-3xl' : 'text-[1.375rem] sm:text-2xl',
          )}
        >
          {keepPauseMarks(arabic)}
        </p>
        <p className={classes('mt-2 leading-relaxed', large && 'sm:text-lg')}>{english}</p>
      </blockquote>
      <figcaption className={classes('mt-2 text-sm', onDeep ? 'text-on-deep-muted' : 'text-muted')}>
        {source}
      </figcaption>
    </figure>
  );
}
