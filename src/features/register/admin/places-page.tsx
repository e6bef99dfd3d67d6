import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { saveRecord } from '@/data/remote/admin/save-record';
import { checkPlace, type Place, type PlaceList } from '@/domain/register/place';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { usePlaces } from '@/features/core/admin/use-places';
import { Button, IconButton } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { RemoteView } from '@/ui/feedback/remote-view';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';

const collection = 'campusPlaces';

/** A place with no name is a new one. */
function PlaceDialog({ place: { id, list, name }, onClose }: { place: Place; onClose(): void }) {
  const isNew = !name;
  const form = useForm({
    initial: { list, name },
    check: checkPlace,
    submit: (values) =>
      saveRecord({ collection, id, isNew, values: isNew ? { ...values, offered: true } : values }).then(onClose),
    failed: `The ${list} was not saved`,
  });
  return (
    <Dialog title={isNew ? `Add a ${list}` : `Rename this ${list}`} onClose={onClose}>
      <Form form={form}>
        <TextField
          label="Name"
          hint={isNew ? undefined : 'Everyone who has it gets the new name.'}
          autoComplete="off"
          autoCapitalize="words"
          autoFocus
          {...form.field('name')}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" busy={form.busy}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function List({ title, list, all }: { title: string; list: PlaceList; all: Place[] }) {
  const [editing, setEditing] = useState<Place>();
  const [, run] = useAction('The list was not changed');
  const places = all.filter((place) => place.list === list);
  const add = (
    <Button look="quiet" icon={Plus} onClick={() => setEditing({ id: newId(), list, name: '' })}>
      Add a {list}
    </Button>
  );
  return (
    <Section title={title} action={add}>
      {places.length === 0 && <p className="card p-4 text-muted">None yet, so forms do not ask for a {list}.</p>}
      <ul aria-label={title} className="card divide-y divide-line empty:hidden">
        {places.map((place) => (
          <li key={place.id} className="split items-center py-1 pr-1 pl-4">
            <bdi className="font-medium">{place.name}</bdi>
            <Switch
              label="Offered"
              of={place.name}
              value={place.offered === true}
              onChange={(offered) => run(() => saveRecord({ collection, id: place.id, values: { offered } }))}
            />
            <IconButton icon={Pencil} label={`Rename ${place.name}`} onClick={() => setEditing(place)} />
          </li>
        ))}
      </ul>
      {editing && <PlaceDialog place={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

export default function PlacesPage() {
  return (
    <Page
      title="Colleges and halls"
      lead="Switch one off to take it out of the forms. Whoever has it keeps it."
      back={BACK_TO_ADMIN}
    >
      <RemoteView remote={usePlaces()} failed="Failed to fetch the lists">
        {(all) => (
          <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
            <List title="Colleges" list="college" all={all} />
            <List title="Halls and hostels" list="hall" all={all} />
          </div>
        )}
      </RemoteView>
    </Page>
  );
}
