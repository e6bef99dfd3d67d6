import { AlarmClock } from 'lucide-react';
import { ON_PRAYER } from '@/domain/quran/hadith';
import { Section } from '@/ui/layout/section';
import { HomeHadith } from './home-hadith';

export function Salah() {
  return (
    <Section title="The importance of Salah" className="flex flex-col">
      <div className="card flex-1 p-5 sm:p-8">
        <HomeHadith hadith={ON_PRAYER} />
        <p className="mt-4 flex gap-3 border-t border-line pt-4">
          <AlarmClock className="mt-0.5 size-5 shrink-0 text-gilt" />
          <span>
            <strong className="font-semibold">Do not delay your prayers.</strong> Plan lectures and study around them,
            and the rest of the day finds its place.
          </span>
        </p>
      </div>
    </Section>
  );
}
