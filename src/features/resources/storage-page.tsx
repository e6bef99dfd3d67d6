import { useState } from 'react';
import { PICTURE_CACHE, PRIVATE_CACHE } from '@/data/store/caches';
import { readRecords } from '@/data/store/read-records';
import { formatBytes } from '@/domain/core/limits';
import { TRANSLATION_CACHE } from '@/domain/translations/translation';
import { QURAN_CACHE } from '@/features/core/download-caches';
import { useLoaded } from '@/features/core/use-loaded';
import { Button } from '@/ui/controls/button';
import { confirm } from '@/ui/feedback/confirm';
import { Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { bytesCached, listSavedFiles, removeSavedFile, useSavedFiles } from './saved-files';

const PICTURES = [PICTURE_CACHE, PRIVATE_CACHE];

interface Kept {
  key: string;
  title: string;
  bytes: number;
  note?: string;
  remove(): Promise<unknown>;
}

async function measureTranslations(): Promise<Kept[]> {
  // The rest can still be freed when the store cannot open.
  const translations = await readRecords('translations').catch(() => []);
  return Promise.all(
    translations.map(async ({ id, language, publisher }) => ({
      key: id,
      title: `${language} translation`,
      bytes: await bytesCached(TRANSLATION_CACHE + id),
      note: `· ${publisher}`,
      remove: () => caches.delete(TRANSLATION_CACHE + id),
    })),
  );
}

async function measure(): Promise<Kept[]> {
  await listSavedFiles();
  const { saved, begun } = useSavedFiles.getState();
  const all = [
    ...saved.map(({ path, title, bytes }) => ({ key: path, title, bytes, remove: () => removeSavedFile(path) })),
    ...begun.map(({ path, title, bytes, arrived }) => ({
      key: `part of ${path}`,
      title,
      bytes: arrived,
      note: `of ${formatBytes(bytes)}, not finished`,
      remove: () => removeSavedFile(path),
    })),
    { key: 'quran', title: 'Quran', bytes: await bytesCached(QURAN_CACHE), remove: () => caches.delete(QURAN_CACHE) },
    ...(await measureTranslations()),
    {
      key: 'pictures',
      title: 'Pictures',
      bytes: await bytesCached(...PICTURES),
      remove: () => Promise.all(PICTURES.map((name) => caches.delete(name))),
    },
  ];
  return all.filter(({ bytes }) => bytes > 0);
}

export default function StoragePage() {
  const [round, setRound] = useState(0);
  const { value: kept, failed } = useLoaded(String(round), measure);
  async function free({ title, bytes, remove }: Kept): Promise<void> {
    const message = `This frees ${formatBytes(bytes)}. Getting “${title}” again will use data.`;
    if (!(await confirm({ title: 'Remove from this phone?', message, confirm: 'Remove' }))) return;
    await remove();
    setRound(round + 1);
  }
  return (
    <Page
      title="Space used"
      lead="The app itself, the daily verses and anything waiting to be sent always stay."
      back={{ to: '/more', label: 'More' }}
      width="medium"
    >
      {!kept && !failed && <Loading />}
      {(kept || failed) && (
        <ul aria-label="Saved" className="card divide-y divide-line">
          <li className="px-4 py-4">
            <p className="text-sm text-muted">You can free</p>
            <p className="text-3xl font-bold tabular-nums">
              {formatBytes((kept ?? []).reduce((sum, { bytes }) => sum + bytes, 0))}
            </p>
          </li>
          {kept?.map((item) => (
            <li key={item.key} className="flex items-center gap-3 py-2 pr-1 pl-4">
              <p className="min-w-0 flex-1 font-semibold">
                <bdi>{item.title}</bdi>
                <span className="block text-sm font-normal text-muted">
                  {formatBytes(item.bytes)} {item.note}
                </span>
              </p>
              <Button look="quietDanger" aria-label={`Remove ${item.title}`} onClick={() => free(item)}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}
