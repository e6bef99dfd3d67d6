import { ChevronLeft, ChevronRight, CloudOff, Flag, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useOnline } from '@/data/sync/status';
import { checked, paragraphs, tooLong } from '@/domain/core/checks';
import type { RecordOf } from '@/domain/core/kinds';
import { LIMITS } from '@/domain/core/limits';
import { picturePath } from '@/domain/core/pictures';
import { CircleBadge } from '@/features/core/circle-badge';
import { LinkedText } from '@/features/core/linked-text';
import { useLeads } from '@/features/core/use-leads';
import { usePrivatePictureState } from '@/features/core/use-private-picture';
import { Button, IconButton } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Picture } from '@/ui/media/picture';

export type Photo = RecordOf<'gallery'>;

const SWIPE = 50;

function RemovalRequest({ photo, onClose }: { photo: Photo; onClose(): void }) {
  const toLead = useLeads()?.find(({ circle }) => circle === photo.circle)?.id;
  // The common inbox has readers outside the photo's circle.
  const caption = photo.circle && !toLead ? '' : photo.caption;
  const form = useForm({
    initial: { why: '' },
    check: ({ why }) => checked({ why: paragraphs(why) }, { why: tooLong('The reason', why, LIMITS.note) }),
    async submit({ why }) {
      const message = `Please remove this photo from the gallery${caption && `: “${caption}”`}.\n${why}`;
      await submitWrite('message.send', { message, photo: photo.id, toLead });
      onClose();
    },
    failed: 'Failed to send message.',
  });
  return (
    <Dialog title="Ask for this photo’s removal" onClose={onClose}>
      <Form form={form} className="gap-0!">
        <TextArea
          label="Reason"
          optional
          rows={3}
          hint={`Only ${toLead ? 'the circle’s lead' : 'the committee'} sees your request.`}
          {...form.field('why')}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" busy={form.busy}>
            Send request
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function FullPhoto({ photo }: { photo: Photo }) {
  const small = usePrivatePictureState(picturePath('gallery', photo, 'small'));
  const full = usePrivatePictureState(picturePath('gallery', photo, 'full'));
  const online = useOnline();
  const picture = full.picture ?? small.picture;
  if (!picture) {
    const missing = small.missing && full.missing;
    const why = online ? 'This photo could not be fetched' : 'This photo needs a connection';
    return (
      <p role="status" className="grid size-full place-content-center justify-items-center gap-3 text-on-deep-muted">
        {missing && <CloudOff className="size-10" strokeWidth={1.6} />}
        {missing ? why : 'Loading...'}
      </p>
    );
  }
  return (
    <Picture
      whole
      src={picture}
      alt={photo.caption || 'A photo of the community'}
      className="size-full bg-transparent!"
    />
  );
}

interface ViewerProps {
  photos: Photo[];
  photo: Photo;
  onShow(photo: Photo): void;
  onClose(): void;
}

export function PhotoViewer({ photos, photo, onShow, onClose }: ViewerProps) {
  const [asking, setAsking] = useState(false);
  const touchedAt = useRef(0);
  const index = photos.indexOf(photo);
  function step(by: number): void {
    const neighbour = photos[index + by];
    if (neighbour && !asking) onShow(neighbour);
  }
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => step({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <>
      <Dialog
        title={`Photo ${index + 1} of ${photos.length}`}
        shape="screen"
        onClose={onClose}
        action={<IconButton look="onDeep" icon={X} label="Close" onClick={onClose} />}
      >
        <div
          className="-mx-4 min-h-0 flex-1 touch-pan-y touch-pinch-zoom"
          onPointerDown={({ clientX }) => {
            touchedAt.current = clientX;
          }}
          onPointerUp={({ clientX }) =>
            Math.abs(clientX - touchedAt.current) > SWIPE && step(Math.sign(touchedAt.current - clientX))
          }
        >
          <FullPhoto key={photo.id} photo={photo} />
        </div>
        <p dir="auto" className="mt-3 min-h-6 text-center">
          <LinkedText text={photo.caption} /> <CircleBadge circle={photo.circle} />
        </p>
        <div className="mx-auto mt-2 flex w-full max-w-md items-center justify-between">
          <IconButton
            look="onDeep"
            icon={ChevronLeft}
            label="Previous photo"
            disabled={index === 0}
            onClick={() => step(-1)}
          />
          <Button look="onDeep" icon={Flag} className="text-sm" onClick={() => setAsking(true)}>
            Ask for removal
          </Button>
          <IconButton
            look="onDeep"
            icon={ChevronRight}
            label="Next photo"
            disabled={index === photos.length - 1}
            onClick={() => step(1)}
          />
        </div>
      </Dialog>
      {asking && <RemovalRequest photo={photo} onClose={() => setAsking(false)} />}
    </>
  );
}
