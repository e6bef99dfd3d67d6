import { useParams } from '@tanstack/react-router';
import { Pencil, Undo2, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useRecord } from '@/data/store/use-records';
import { type BookEntry, DELETED_PAYER, ENTRY_TYPES } from '@/domain/money/entry';
import { classes } from '@/ui/classes';
import { Button, Toolbar } from '@/ui/controls/button';
import { NotFetched } from '@/ui/feedback/not-fetched';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { CorrectDialog, NameDialog, ReverseDialog } from './entry-dialogs';
import { EntryFacts } from './entry-facts';
import { EntryList, type ListedEntry, Marks } from './entry-list';
import { amountOf } from './entry-words';
import { ReceiptPhoto } from './receipt-photo';
import { ShareReceipt } from './share-receipt';
import type { Book } from './use-book';
import { TO_THE_BOOK, WithBook } from './with-book';

const DIALOGS = { name: NameDialog, correct: CorrectDialog, reverse: ReverseDialog };

function Actions({ entry, book }: { entry: BookEntry; book: Book }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Open = open && DIALOGS[open];
  const stands = !entry.reverses && !entry.reversedBy;
  const lacksPayer = entry.type === 'in' && !entry.userId && !entry.needsSecond && entry.party !== DELETED_PAYER;
  return (
    <>
      {stands && (
        <Toolbar>
          {lacksPayer && (
            <Button icon={UserPlus} className="max-sm:w-full" onClick={() => setOpen('name')}>
              Name the payer
            </Button>
          )}
          <ShareReceipt entry={entry} book={book} />
          <Button look="secondary" icon={Pencil} onClick={() => setOpen('correct')}>
            Correct
          </Button>
          <Button look="secondary" icon={Undo2} onClick={() => setOpen('reverse')}>
            Reverse
          </Button>
        </Toolbar>
      )}
      {Open && <Open entry={entry} book={book} onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** Its reversal and its correction, what it reverses or corrects, and the fee and tax of its message. */
function relatedTo(entry: BookEntry, { entries }: Book): ListedEntry[] {
  const root = entry.reverses || entry.replaces;
  const family = [entry.id, ...(root ? [root] : [])];
  return entries.filter(
    ({ id, reverses, replaces, message }) =>
      id !== entry.id &&
      ([id, reverses, replaces].some((one) => family.includes(one)) || (message !== '' && message === entry.message)),
  );
}

function Entry({ entry, book }: { entry: ListedEntry; book: Book }) {
  const related = relatedTo(entry, book);
  const unsent = entry.write?.type === 'book.enter' && entry.write.payload.id !== entry.id ? {} : entry.write?.files;
  const photo = entry.reverses ? undefined : unsent?.photo;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="card px-4 pt-4 pb-1.5 sm:px-6">
        <p className="eyebrow text-gilt">
          {entry.reverses ? 'Reversal · ' : entry.replaces ? 'Correction · ' : ''}
          {ENTRY_TYPES[entry.type]}
        </p>
        <p
          className={classes('mb-2 text-3xl font-bold tracking-tight tabular-nums', entry.reversedBy && 'line-through')}
        >
          {amountOf(entry)}
        </p>
        <Marks entry={entry} className="mb-2" />
        <EntryFacts entry={entry} book={book} />
      </div>
      {entry.recovered && <Notice>A phone brought this entry back after the server was restored.</Notice>}
      <Actions entry={entry} book={book} />
      {(photo || entry.photo) && (
        <Section title="Photo of the receipt">
          <ReceiptPhoto entry={entry} unsent={photo} />
        </Section>
      )}
      {related.length > 0 && (
        <Section title="Goes with">
          <EntryList label="Related entries" entries={related} book={book} />
        </Section>
      )}
    </div>
  );
}

/** History is fetched into the store, and then the book has it. */
function NotHeld({ id }: { id: string }) {
  const { value, pending, failure, retry } = useRecord('bookEntries', id);
  if (failure) return <NotFetched title="This entry is not on this phone" failure={failure} retry={retry} />;
  return (
    <Pending why={value ? 'loading' : pending}>
      <NotFound title="No such entry">It was not accepted, or it has not reached this phone yet.</NotFound>
    </Pending>
  );
}

export default function EntryPage() {
  const { id } = useParams({ from: '/officers/admin/money/entries/$id' });
  return (
    <Page title="Entry" back={TO_THE_BOOK} width="medium">
      <WithBook>
        {(book) => {
          const entry = book.entries.find((one) => one.id === id);
          return entry ? <Entry key={id} entry={entry} book={book} /> : <NotHeld id={id} />;
        }}
      </WithBook>
    </Page>
  );
}
