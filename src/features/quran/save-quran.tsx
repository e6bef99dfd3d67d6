import { Check, Download } from 'lucide-react';
import { useEffect } from 'react';
import { canSaveFiles } from '@/data/store/caches';
import { formatBytes } from '@/domain/core/limits';
import { useAction } from '@/ui/controls/use-action';
import { Progress } from '@/ui/feedback/progress';
import { RowButton, RowLink } from '@/ui/layout/rows';
import { useChosenTranslation } from './translations/chosen';
import { countWhileShown, saveWholeQuran, useWholeQuran } from './whole-quran';

export function SaveQuran() {
  const { missingBytes, progress } = useWholeQuran();
  const [, run] = useAction('The Quran was not all saved');
  const { id, language } = useChosenTranslation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each translation has its own files to count
  useEffect(countWhileShown, [id]);
  if (!canSaveFiles() || missingBytes === undefined) return null;
  if (progress !== undefined) {
    return (
      <div className="px-4 py-3.5">
        <Progress label="Saving the Quran" share={progress} />
      </div>
    );
  }
  if (missingBytes === 0)
    return <RowLink to="/storage" icon={Check} label="The whole Quran is on this phone" detail="See the space used" />;
  return (
    <RowButton
      icon={Download}
      label="Save the whole Quran"
      detail={`A download of ${formatBytes(missingBytes)}${id && `, with the ${language}`}`}
      onClick={() => run(saveWholeQuran)}
    />
  );
}
