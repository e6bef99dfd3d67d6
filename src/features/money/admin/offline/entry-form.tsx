import { useState } from 'react';
import type { EntryOf } from '@/data/outbox/entry';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { openDraft } from '@/data/store/drafts';
import { readFields } from '@/domain/core/fields';
import { type Draft, ENTRY_TYPES, type EntryType, needsSecondOfficer } from '@/domain/money/entry';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { asTyped, doubtsAbout, readTyped, semesterOn, TYPED_ENTRY, type TypedEntry } from '@/domain/money/typed-entry';
import { resizePicture } from '@/features/core/resize-picture';
import { ResumedDraft } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Notice } from '@/ui/feedback/notice';
import { FieldError, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { PictureField } from '@/ui/forms/picture-field';
import { Restartable } from '@/ui/forms/restartable';
import { AboutFields, AMOUNT_INPUT, MobileMoneyFields, MovementFields } from './entry-fields';
import type { Book } from './use-book';
import { useKeptPhoto } from './use-kept-photo';

interface EntryFormProps {
  book: Book;
  /** What is known already. One that has a `message` keeps its `id`, and is not asked for a transaction ID. */
  start?: Partial<Draft & { reference: string; reason: string }>;
  /** The types to choose from. */
  types?: EntryType[];
  /** Keeps what is typed through a reload, under this name. */
  keepAs?: string;
  /** For a collection, which is cash with no one payer. */
  nameless?: boolean;
  /** The id of the entry that this one reverses and replaces. */
  corrects?: string | undefined;
  /** The refused write that this one takes the place of. */
  refused?: Pick<EntryOf<'book.enter'>, 'id' | 'files' | 'refusal'>;
  /** Brings up the keyboard at once. */
  focusesAmount?: boolean;
  className?: string;
  /** Called once the entry is in the outbox. */
  onSaved(draft: Draft): void;
  onCancel?(): void;
}

const USUAL_TYPES: EntryType[] = ['in', 'out', 'transfer', 'allocation'];
const SHORTER: Partial<typeof ENTRY_TYPES> = { transfer: 'Between accounts', allocation: 'Between funds' };

/** Problems that no control on the form can show. */
const UNSEEN = ['id', 'phone', 'message', 'moment', 'balance', 'balanceOf'] as const;

function startOf({ book, start = {} }: EntryFormProps): TypedEntry {
  const day = start.day || book.today;
  return asTyped({
    account: ACCOUNTS.cash,
    ...start,
    id: start.id || newId(),
    fund: start.fund || FUNDS.general,
    semester: start.semester || semesterOn(day, book.semesters),
    day,
  });
}

/** The full picture is the one to show, since a receipt has to be legible. */
const preparePhoto = async (file: File): Promise<{ small: Blob }> => ({ small: (await resizePicture(file)).full });

function TypingForm(props: EntryFormProps & { restart(): void }) {
  const { book, types = USUAL_TYPES, keepAs, nameless = false, corrects, refused, onSaved, onCancel } = props;
  const [kept] = useState(() => (keepAs ? openDraft<TypedEntry>(`book.${keepAs}`) : undefined));
  const [start] = useState(() => startOf(props));
  const { photo, ...keptPhoto } = useKeptPhoto(keepAs && `book.${keepAs}.photo`, refused?.files.photo);
  function discard(): void {
    kept?.clear();
    keptPhoto.forget();
  }
  const [isSaved, setSaved] = useState(false);
  const read = (typed: TypedEntry) => readTyped(typed, book, corrects !== undefined);
  const form = useForm<TypedEntry>({
    initial: readFields(TYPED_ENTRY, { ...start, ...kept?.saved, id: start.id }),
    problems: refused?.refusal?.fields,
    check: (values) => ({ values, problems: read(values).problems }),
    onChange: kept?.save,
    async submit(typed) {
      if (isSaved) return;
      const { reason, ...draft } = read(typed).values;
      const extras = { replaces: refused?.id, ...(photo && draft.type === 'out' && { files: { photo } }) };
      if (corrects) await submitWrite('book.reverse', { id: newId(), entry: corrects, reason, instead: draft }, extras);
      else await submitWrite('book.enter', draft, extras);
      discard();
      setSaved(true);
      onSaved(draft);
    },
    invalid: (problems) => {
      const unseen = UNSEEN.map((name) => problems[name]).find(Boolean);
      return unseen ? ['The entry was not saved', unseen] : undefined;
    },
    failed: 'The entry was not saved',
  });
  const draft = read(form.values).values;
  const wrong = book.entries.find(({ id }) => id === corrects);
  // Once it is in the outbox, the book's balances include it.
  const doubts = form.busy || isSaved ? [] : doubtsAbout(draft, book, wrong);
  const cashAccounts = book.accounts.filter(({ type }) => type === 'cash');
  const inCash = cashAccounts.some(({ id }) => id === draft.account);
  const photoProblem = photo && photo === refused?.files.photo && refused.refusal?.fields?.photo;
  return (
    <Form form={form} className={props.className}>
      {kept && (
        <ResumedDraft
          editor={{ resumed: Boolean(kept.saved) || keptPhoto.wasKept, keepsFiles: true, discard }}
          restart={props.restart}
        />
      )}
      {corrects && <TextField label="What was wrong" autoComplete="off" {...form.field('reason')} />}
      {types.length > 1 && start.type !== 'opening' && (
        <Choices
          label="Type"
          hideLabel
          className="[&_label]:min-w-2/5 [&_label]:grow [&_label]:px-2"
          options={types.map((value) => ({ value, label: SHORTER[value] ?? ENTRY_TYPES[value] }))}
          {...form.field('type')}
        />
      )}
      <TextField
        label="Amount (UGX)"
        autoFocus={props.focusesAmount && !form.values.amount}
        className="[&_input]:text-2xl [&_input]:font-bold [&_input]:tabular-nums"
        {...AMOUNT_INPUT}
        {...form.field('amount')}
      />
      <MovementFields book={nameless ? { ...book, accounts: cashAccounts } : book} form={form} />
      <AboutFields book={book} form={form} nameless={nameless} />
      {!corrects && <MobileMoneyFields book={book} form={form} />}
      {draft.type === 'out' && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-2">
          <legend className="mb-1.5 text-sm font-semibold">
            Photo of the receipt <span className="font-normal text-muted">(optional)</span>
          </legend>
          <PictureField
            stored={undefined}
            value={photo ? { small: photo } : 'none'}
            resize={preparePhoto}
            onChange={(picked) => keptPhoto.choose(picked === 'none' ? undefined : picked.small)}
          />
          {photoProblem && <FieldError>{photoProblem}</FieldError>}
          {wrong?.photo && !photo && <p className="text-sm text-muted">The entry keeps the photo that it has.</p>}
        </fieldset>
      )}
      {doubts.length > 0 && (
        <Notice tone="warning" title="Check this before you save">
          {doubts.map((doubt) => (
            <p key={doubt}>{doubt}</p>
          ))}
        </Notice>
      )}
      {needsSecondOfficer(draft, inCash) && (
        <p className="text-center text-sm text-muted">A second officer will be asked to confirm it.</p>
      )}
      {/* The form is taller than a phone, so a dialog keeps its buttons in sight. */}
      <div className="bottom-0 flex gap-3 border-line in-[dialog]:sticky in-[dialog]:-mx-4 in-[dialog]:-mb-4 in-[dialog]:border-t in-[dialog]:bg-surface in-[dialog]:px-4 in-[dialog]:py-3">
        {onCancel && (
          <Button look="secondary" onClick={onCancel}>
            Cancel
          </Button>
        )}
        <Button type="submit" busy={form.busy || isSaved} className="flex-1">
          {corrects ? 'Save the correction' : 'Save'}
        </Button>
      </div>
    </Form>
  );
}

/** Makes or corrects one entry, through the outbox. */
export function EntryForm(props: EntryFormProps) {
  return <Restartable>{(restart) => <TypingForm {...props} restart={restart} />}</Restartable>;
}
