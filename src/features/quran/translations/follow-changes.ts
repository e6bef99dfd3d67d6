import { canSaveFiles } from '@/data/store/caches';
import { readRecords } from '@/data/store/read-records';
import { readFields } from '@/domain/core/fields';
import { SHIPPED, successorOf, TRANSLATION_CACHE } from '@/domain/translations/translation';
import { toast } from '@/ui/feedback/toast';
import { useChosenTranslation } from './chosen';

/** After a pull: moves the member on from a translation that was replaced or deleted, and frees its files. */
export async function followChanges(): Promise<void> {
  const kept = (canSaveFiles() ? await caches.keys() : []).filter((name) => name.startsWith(TRANSLATION_CACHE));
  if (!useChosenTranslation.getState().id && kept.length === 0) return;
  const offered = await readRecords('translations');
  const chosen = useChosenTranslation.getState();
  const now = readFields(SHIPPED, successorOf(chosen, offered));
  if (JSON.stringify(now) !== JSON.stringify(readFields(SHIPPED, chosen))) useChosenTranslation.setState(now);
  if (now.id !== chosen.id)
    toast.info(
      `Your ${chosen.language} translation was ${now.id ? 'replaced' : 'removed'}`,
      now.id ? 'To read all of it offline, save the Quran again.' : `The Quran is now in ${now.publisher}’s English.`,
    );
  for (const name of kept) if (!offered.some(({ id }) => name === TRANSLATION_CACHE + id)) await caches.delete(name);
}
