import { useState } from 'react';
import { readRecord } from '@/data/remote/admin/save-edit';
import { sendChange } from '@/data/remote/admin/save-record';
import { ifUnconfirmed } from '@/data/remote/failure';
import { useRemote } from '@/data/remote/use-remote';
import type { ListedMember } from '@/domain/members/members';
import { MERGED_FIELDS, type Merge, type MergedField, REGISTER_ROUTE } from '@/domain/register/doubles';
import type { Place } from '@/domain/register/place';
import { readPlaces } from '@/features/core/admin/use-places';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { toast } from '@/ui/feedback/toast';
import { EntryCard, LABELS, showField } from './entry-card';

interface Ways {
  onTellApart(): Promise<void>;
  onClose(): void;
}

/** An account in use stays before one that is not, and that before an entry with no email. Then the older. */
function likelierToStay(a: ListedMember, b: ListedMember): number {
  const weight = ({ email, firstSignIn }: ListedMember): number => Number(email !== '') + Number(firstSignIn !== '');
  return weight(b) - weight(a) || a.created.localeCompare(b.created);
}

function Consequences({ kept, removed }: { kept: ListedMember; removed: ListedMember }) {
  return (
    <Notice tone="warning" title="This cannot be undone" className="wrap-anywhere">
      <p>
        The other entry’s orders, replies, messages and results move to the one that stays
        {kept.email ? `, and whoever signs in as ${kept.email} will see them.` : '.'}
      </p>
      {kept.firstSignIn && (
        <p className="mt-1">
          Anyone can sign up with someone else’s name, phone or student number. Ask the person whether that account is
          theirs.
        </p>
      )}
      {removed.firstSignIn && (
        <p className="mt-1">
          {removed.email} will no longer sign in. Its phones are signed out, and lose whatever they have not sent.
        </p>
      )}
    </Notice>
  );
}

function Comparison({ pair, places, onTellApart, onClose }: Ways & { pair: ListedMember[]; places: Place[] }) {
  const [keep, setKeep] = useState(pair.toSorted(likelierToStay)[0]?.id);
  const [chosen, setChosen] = useState<Partial<Record<MergedField, string>>>({});
  const [merging, runMerge] = useAction('They were not merged');
  const [parting, runPart] = useAction('That was not noted');
  const [kept, removed] = [pair.find(({ id }) => id === keep), pair.find(({ id }) => id !== keep)];
  if (!kept || !removed) return null;
  const differing = MERGED_FIELDS.filter((field) => kept[field] && removed[field] && kept[field] !== removed[field]);
  const body: Merge = {
    keep: kept.id,
    remove: removed.id,
    take: differing.filter((field) => chosen[field] === removed.id),
    seen: pair.map(({ updated }) => updated),
  };
  async function merge(): Promise<void> {
    await sendChange(`${REGISTER_ROUTE}/merge`, { body }).catch(ifUnconfirmed('It is safe to try again.'));
    toast.success('Merged into one entry');
    onClose();
  }
  const canStay = ({ email }: ListedMember): boolean => email !== '' || pair.every((entry) => !entry.email);
  return (
    <div className="grid grid-cols-1 gap-4">
      <fieldset className="grid min-w-0 grid-cols-1 gap-2 sm:grid-cols-2">
        <legend className="mb-1.5 text-sm font-semibold">
          The entry that stays. Its blanks are filled from the other.
        </legend>
        {pair.map((entry) => (
          <EntryCard
            key={entry.id}
            entry={entry}
            places={places}
            kept={entry === kept}
            onKeep={canStay(entry) ? () => setKeep(entry.id) : undefined}
          />
        ))}
      </fieldset>
      {differing.map((field) => (
        <Choices
          key={field}
          label={`${LABELS[field]} differs. Keep:`}
          options={pair.map((entry) => ({ value: entry.id, label: showField(entry, field, places) }))}
          value={chosen[field] ?? kept.id}
          onChange={(id) => setChosen({ ...chosen, [field]: id })}
        />
      ))}
      <Consequences kept={kept} removed={removed} />
      <DialogActions>
        <Button look="secondary" busy={parting} onClick={() => runPart(onTellApart)}>
          Not the same person
        </Button>
        <Button busy={merging} onClick={() => runMerge(merge)}>
          Merge
        </Button>
      </DialogActions>
    </div>
  );
}

export function MergeDialog({ ids, ...ways }: Ways & { ids: string[] }) {
  const remote = useRemote(ids.join(), () =>
    Promise.all([Promise.all(ids.map((id) => readRecord<ListedMember>('members', id))), readPlaces()]),
  );
  const close = (
    <Button look="quiet" onClick={ways.onClose}>
      Close
    </Button>
  );
  return (
    <Dialog title="One person?" shape="wide" action={close} onClose={ways.onClose}>
      <RemoteView remote={remote} failed="Failed to fetch the two entries">
        {([pair, places]) => <Comparison pair={pair} places={places} {...ways} />}
      </RemoteView>
    </Dialog>
  );
}
