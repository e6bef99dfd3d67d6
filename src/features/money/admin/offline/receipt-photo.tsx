import { filePath } from '@/domain/core/pictures';
import type { BookEntry } from '@/domain/money/entry';
import { usePrivatePictureState } from '@/features/core/use-private-picture';
import { Picture } from '@/ui/media/picture';

/** `unsent` is the photo of an entry that is still in the outbox. */
export function ReceiptPhoto({ entry: { id, photo }, unsent }: { entry: BookEntry; unsent?: Blob | undefined }) {
  const { picture, missing } = usePrivatePictureState(unsent ?? filePath('bookEntries', id, photo));
  if (missing) return <p className="card p-4 text-muted">The photo is not on this phone, and could not be fetched.</p>;
  return <Picture whole src={picture} alt="The receipt" className="aspect-[3/4] max-h-[70dvh] w-full rounded-2xl" />;
}
