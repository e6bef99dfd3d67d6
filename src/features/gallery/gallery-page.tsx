import { Link, useRouter } from '@tanstack/react-router';
import { Images } from 'lucide-react';
import { useRef } from 'react';
import { useRecords } from '@/data/store/use-records';
import { picturePath } from '@/domain/core/pictures';
import { CircleBadge } from '@/features/core/circle-badge';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { Pager, pageOf } from '@/ui/controls/pager';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';
import { type Photo, PhotoViewer } from './photo-viewer';

const PAGE_SIZE = 6;

function PhotoCard({ photo, onOpen }: { photo: Photo; onOpen(): void }) {
  const picture = usePrivatePicture(picturePath('gallery', photo, 'small'));
  return (
    <li>
      <Link
        to="."
        search={(search: object) => ({ ...search, photo: photo.id })}
        resetScroll={false}
        onClick={onOpen}
        aria-label={photo.caption || 'Open photo'}
        className="card relative block h-full overflow-hidden transition hover:border-primary"
      >
        <Picture src={picture} alt="" className="aspect-[4/3]" />
        <span className="absolute top-3 left-3 flex gap-1.5">
          <CircleBadge circle={photo.circle} />
          {photo.sample && <Badge>Sample</Badge>}
        </span>
        {photo.caption && (
          <span dir="auto" className="block px-4 py-3 font-medium">
            {photo.caption}
          </span>
        )}
      </Link>
    </li>
  );
}

export default function GalleryPage() {
  const { history } = useRouter();
  const { page, filters, setPage, setView } = useListAddress<'photo'>();
  const { value, pending } = useRecords('gallery');
  const photos = value?.items ?? [];
  const list = pageOf(photos, page, PAGE_SIZE);
  // The open photo is in the address, so that Back closes it. Closing goes back too, unless a link led straight to it.
  const open = photos.find(({ id }) => id === filters.photo);
  const openedHere = useRef(false);
  function close(): void {
    if (openedHere.current) history.back();
    else setView('photo', '');
    openedHere.current = false;
  }
  return (
    <Page title="Our Community in Photos" lead="For members only.">
      {photos.length > 0 ? (
        <>
          <ul aria-label="Photos" className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6">
            {list.items.map((photo) => (
              <PhotoCard
                key={photo.id}
                photo={photo}
                onOpen={() => {
                  openedHere.current = true;
                }}
              />
            ))}
          </ul>
          <Pager page={list.page} pages={list.pages} onPage={setPage} />
        </>
      ) : (
        <Pending why={pending}>
          <Empty icon={Images} title="No photos available yet." />
        </Pending>
      )}
      {open && <PhotoViewer photos={photos} photo={open} onShow={({ id }) => setView('photo', id)} onClose={close} />}
    </Page>
  );
}
