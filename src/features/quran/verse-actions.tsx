import { BookOpen, Share2 } from 'lucide-react';
import { type Verse, verseSource } from '@/domain/quran/verses';
import { Button, ButtonLink } from '@/ui/controls/button';
import { share } from '@/ui/device/share';

export function VerseActions({ verse, label, className = '' }: { verse: Verse; label: string; className?: string }) {
  return (
    <div className={`-mx-3 -mb-2 flex flex-wrap text-sm ${className}`}>
      <ButtonLink
        to="/read/$surah"
        params={{ surah: String(verse.surah) }}
        search={{ verse: String(verse.numberInSurah), look: 'yes' }}
        look="quiet"
        icon={BookOpen}
      >
        {label}
      </ButtonLink>
      <Button
        look="quiet"
        icon={Share2}
        onClick={() => share(`${verse.arabic}\n\n${verse.translation}\n\nQuran, ${verseSource(verse)}`)}
      >
        Share
      </Button>
    </div>
  );
}
