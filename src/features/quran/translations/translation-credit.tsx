import { creditOf } from '@/domain/translations/translation';
import { classes } from '@/ui/classes';
import { useChosenTranslation } from './chosen';
import { Folded } from './verse-translation';

/** Names the member's translation. Show it on every screen that shows that text. */
export function TranslationCredit({ className }: { className?: string }) {
  const translation = useChosenTranslation();
  return (
    <div className={classes('text-sm text-muted', className)}>
      <p>Translated by {creditOf(translation)}</p>
      {translation.header && <Folded label="The publisher’s notice" text={translation.header} dir="auto" />}
    </div>
  );
}
