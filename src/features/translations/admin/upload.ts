import { newId } from '@/data/outbox/new-id';
import { sendChange } from '@/data/remote/admin/save-record';
import { callServer } from '@/data/remote/call-server';
import { Failure, ifUnconfirmed } from '@/data/remote/failure';
import { memberToken } from '@/data/session/credentials';
import { type Details, type TranslationFile, translationFilePath } from '@/domain/translations/translation';
import type { ReadTranslation } from './read-translation';

const AT_ONCE = 4;

/** What the server will send it as, so that a member can be told the size of a download. */
async function gzippedSize(content: TranslationFile): Promise<number> {
  const gzipped = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('gzip'));
  return (await new Response(gzipped).blob()).size;
}

/** Returns what sends this text. Called again after a failure, that goes on where it stopped, under the same id. */
export function prepareUpload({ files, header }: ReadTranslation) {
  const id = newId();
  const unsent = new Map(files.entries());

  async function sendFile([file, content]: [number, TranslationFile]): Promise<void> {
    const body = { ...content, bytes: await gzippedSize(content) };
    // Members see nothing of a file until the last request, so a lost answer leaves nothing in doubt.
    await callServer(translationFilePath(id, file), { method: 'PUT', body, token: memberToken, onlyAsks: true });
    unsent.delete(file);
  }

  return async (details: Details & { replaces: string }, onProgress: (share: number) => void): Promise<void> => {
    while (unsent.size > 0) {
      onProgress(1 - unsent.size / files.length);
      await Promise.all([...unsent].slice(0, AT_ONCE).map(sendFile));
    }
    onProgress(1);
    await sendChange(`/api/jamaa/translations/${id}`, { method: 'PUT', body: { ...details, header } })
      .catch((error) => {
        // The server has dropped the upload, or was restored. The next try sends it all.
        if (error instanceof Failure && /^Verse \S+ is missing/.test(error.message))
          for (const entry of files.entries()) unsent.set(...entry);
        throw error;
      })
      .catch(ifUnconfirmed('Press the button again: it cannot be added twice.'));
  };
}
