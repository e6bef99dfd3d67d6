import { creditOf } from '@/domain/translations/translation';
import { classes } from '@/ui/classes';
import { useChosenTranslation } from './chosen';

/** Names the member's translation. Show it on every screen that shows that text. */
export function TranslationCredit({ className }: { className?: string }) {
  const translation = useChosenTranslation();
  return <p className={classes('text-sm text-muted', className)}>Translated by {creditOf(translation)}</p>;
}
