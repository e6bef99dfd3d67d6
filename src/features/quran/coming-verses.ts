import { canSaveFiles } from '@/data/store/caches';
import { today, useSite } from '@/data/store/site';
import { addDays } from '@/domain/core/calendar';
import { verseOfTheDay } from '@/domain/quran/daily-verse';
import { verseFileIndex } from '@/domain/quran/verses';
import { useChosenTranslation } from './translations/chosen';
import { missingFiles } from './translations/files';

const DAYS_AHEAD = 14;

/** So that the day's ayah opens offline, in the member's translation. */
export async function keepComingVerses(): Promise<void> {
  if (!canSaveFiles()) return;
  const coming = Array.from({ length: DAYS_AHEAD }, (_, ahead) =>
    verseFileIndex(verseOfTheDay(addDays(today(), ahead), useSite.getState().settings.dailyVerses)),
  );
  for (const { file, keep } of await missingFiles(useChosenTranslation.getState()))
    if (coming.includes(file)) await keep();
}
