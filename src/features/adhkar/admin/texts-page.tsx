import { Check, Pencil, Plus } from 'lucide-react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { type Correction, captionOf, fingerprint } from '@/domain/adhkar/review';
import { type ShownText, shippedText, textsIn } from '@/domain/adhkar/texts';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Progress } from '@/ui/feedback/progress';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Page } from '@/ui/layout/page';
import { Quote } from '@/ui/media/quote';
import { collectionOf } from './editing';

const LISTS = [
  { value: 'morning', label: 'Morning' },
  { value: 'evening', label: 'Evening' },
  { value: 'hadith', label: 'Hadith' },
] as const;

async function readTexts(): Promise<Versioned<Correction>[]> {
  const [texts, home] = await Promise.all([
    readAll<Versioned<Correction>>({ collection: 'texts', sort: 'created' }),
    readAll<Versioned<Correction>>({ collection: 'homeTexts', sort: 'id' }),
  ]);
  return [...texts, ...home];
}

/** For the text that was just edited. The router cannot scroll to it, since the list comes later. */
function scrollToIt(card: HTMLLIElement | null): void {
  card?.scrollIntoView();
}

function TextCard({ text, version, show }: { text: ShownText; version: string | undefined; show: string }) {
  const { id, title, times, section, arabic, english, notice } = text;
  const collection = collectionOf(id);
  const [busy, run] = useAction('It was not marked as reviewed');
  const review = () => saveRecord({ collection, id, baseVersion: version, values: { reviewed: fingerprint(text) } });
  return (
    <li ref={location.hash === `#${id}` ? scrollToIt : undefined} className="card">
      <div className="p-4 sm:p-6">
        <div className="mb-2 flex flex-wrap items-center gap-x-1.5 gap-y-1">
          <h2 dir="auto" className="min-w-0 font-semibold">
            {title}
          </h2>
          {!notice && (
            <Badge tone="good" icon={Check}>
              Reviewed
            </Badge>
          )}
          {times > 1 && <Badge>{times} times</Badge>}
          {section === 'both' && <Badge>Morning and evening</Badge>}
          {collection === 'homeTexts' && <Badge>On the home page</Badge>}
        </div>
        <Quote arabic={arabic} english={english} source={captionOf(text)} />
      </div>
      <div className="flex flex-wrap justify-end border-t border-line p-1 text-sm">
        {notice && (
          <Button
            look="quiet"
            icon={Check}
            busy={busy}
            aria-label={`Mark as reviewed: ${title}`}
            onClick={() => run(review)}
          >
            Mark as reviewed
          </Button>
        )}
        <ButtonLink
          look="quiet"
          icon={Pencil}
          to="/admin/adhkar/$id"
          params={{ id }}
          search={{ show }}
          aria-label={`Edit ${title}`}
        >
          Edit
        </ButtonLink>
        {!shippedText(id) && (
          <DeleteButton
            what="text"
            name={title}
            warning="It leaves members’ phones when they next connect."
            done="Text deleted"
            failed="The text was not deleted"
            onDelete={() => deleteRecord(collection, id)}
          />
        )}
      </div>
    </li>
  );
}

export default function TextsPage() {
  const { filters, setFilter } = useListAddress<'show'>();
  const { value: show, label } = LISTS.find(({ value }) => value === filters.show) ?? LISTS[0];
  const remote = useRemote('texts', readTexts);
  const add = (
    <ButtonLink icon={Plus} to="/admin/adhkar/$id" params={{ id: 'new' }} search={{ show }}>
      Add a text
    </ButtonLink>
  );
  return (
    <Page
      title="Adhkar and hadith"
      lead="Check each text against its Arabic and its source. The Quran’s passages are not listed, and cannot be changed."
      back={BACK_TO_ADMIN}
      action={add}
      width="medium"
    >
      <Choices
        label="Show"
        hideLabel
        options={LISTS}
        value={show}
        className="mb-4"
        onChange={(list) => setFilter('show', list)}
      />
      <RemoteView remote={remote} failed="Failed to fetch the texts">
        {(stored) => {
          const texts = textsIn(show, stored);
          const reviewed = texts.filter(({ notice }) => !notice).length;
          return (
            <>
              <Progress label={`${reviewed} of ${texts.length} reviewed ·`} share={reviewed / texts.length} />
              <ul aria-label={label} className="mt-4 grid grid-cols-1 gap-3">
                {texts.map((text) => (
                  <TextCard
                    key={text.id}
                    text={text}
                    version={stored.find(({ id }) => id === text.id)?.updated}
                    show={show}
                  />
                ))}
              </ul>
            </>
          );
        }}
      </RemoteView>
    </Page>
  );
}
