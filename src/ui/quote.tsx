import { classes } from './classes';

interface QuoteProps {
  arabic: string;
  english: string;
  source: string;
  large?: boolean;
  onDeep?: boolean;
  className?: string;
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
          {arabic}
        </p>
        <p className={classes('mt-2 leading-relaxed', large && 'sm:text-lg')}>{english}</p>
      </blockquote>
      <figcaption className={classes('mt-2 text-sm', onDeep ? 'text-on-deep-muted' : 'text-muted')}>
        {source}
      </figcaption>
    </figure>
  );
}
