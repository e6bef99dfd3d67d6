import { Bookmark, BookOpen, Copy, type LucideIcon, Play, Share2, X } from 'lucide-react';
import { type Verse, verseSource } from '@/domain/quran/verses';
import { IconButton } from '@/ui/controls/button';
import { copyText } from '@/ui/device/copy-text';
import { share } from '@/ui/device/share';
import { Dialog } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { RowButton, Rows } from '@/ui/layout/rows';
import { movePlace } from '../reading/own-reading';
import { TranslationCredit } from '../translations/translation-credit';
import { VerseTranslation } from '../translations/verse-translation';
import { useView } from './view';

interface Props {
  verse: Verse;
  byJuz: boolean;
  bookmarked: boolean;
  onBookmark(verse: number): void;
  onListen(verse: number): void;
  onClose(): void;
}

export function VerseMenu({ verse, byJuz, bookmarked, onBookmark, onListen, onClose }: Props) {
  const { arabicOnly } = useView();
  const text = `${verse.arabic}\n\n${verse.translation}\n\nQuran, ${verseSource(verse)}`;
  const row = (icon: LucideIcon, label: string, act: () => unknown) => (
    <RowButton
      icon={icon}
      label={label}
      onClick={() => {
        onClose();
        act();
      }}
    />
  );
  return (
    <Dialog
      title={`${verse.surahEnglishName} ${verse.surah}:${verse.numberInSurah}`}
      shape="sheet"
      action={<IconButton icon={X} label="Close" className="-mr-2.5" onClick={onClose} />}
      onClose={onClose}
    >
      {arabicOnly && (
        <>
          <VerseTranslation verse={verse} />
          <TranslationCredit className="mt-1 mb-4" />
        </>
      )}
      <Rows>
        {row(Play, 'Listen from here', () => onListen(verse.number))}
        {row(Bookmark, bookmarked ? 'Remove bookmark' : 'Bookmark', () => onBookmark(verse.number))}
        {row(Copy, 'Copy', () => copyText(text, 'Verse copied'))}
        {row(Share2, 'Share', () =>
          share(text, `${location.origin}/read/${verse.surah}?verse=${verse.numberInSurah}&look=yes`),
        )}
        {row(BookOpen, 'Keep my place here', () => {
          movePlace(verse.number, byJuz);
          toast.success('Your place is kept');
        })}
      </Rows>
    </Dialog>
  );
}
