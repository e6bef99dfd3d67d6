import { FileSpreadsheet } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useSite } from '@/data/store/site';
import { formatNumber } from '@/domain/core/checks';
import type { Tables } from '@/features/core/admin/table/columns';
import { leftOut } from '@/features/core/admin/table/left-out';
import { LeftOutNotice } from '@/features/core/admin/table/left-out-notice';
import type { Sheet } from '@/features/core/admin/table/sheet';
import { SheetPicker, useSheetChoice } from '@/features/core/admin/table/sheet-picker';
import { useThisYear } from '@/features/core/clock';
import { useLoaded } from '@/features/core/use-loaded';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';
import { Progress } from '@/ui/feedback/progress';
import { Empty, Loading } from '@/ui/feedback/states';
import { SelectField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { FIELDS, type Field, guessTable, memberTables } from './guess-columns';
import { ImportPreview } from './import-preview';
import { readMembers } from './read-members';
import { type Imported, importMembers } from './requests';
import { importRowOf, newPlacesIn, sortRows } from './sort-rows';

const count = (number: number): string => `${formatNumber(number)} ${number === 1 ? 'member' : 'members'}`;

type Outcome = Imported & { sent: number; invited: boolean };

function Added({ sent, added, filled, invited, mailed }: Outcome) {
  // Another officer got there first, or the browser sent a request again after its answer was lost.
  const already = sent - added - filled;
  const waiting = invited && !mailed;
  return (
    <Notice
      tone={waiting ? 'warning' : undefined}
      title={`${count(added)} added${filled > 0 ? `, and ${formatNumber(filled)} filled in` : ''}`}
      action={<ButtonLink to="/admin/users">See the users</ButtonLink>}
    >
      {already > 0 && `${count(already)} had been imported just before. `}
      {!invited && 'No mail was sent. Each has an invite link on their row.'}
      {invited && mailed && 'Their invitations are on the way, 20 a minute.'}
      {waiting &&
        'Invitations are waiting, because the mail server is not working or there are more than a day’s mail allows. They will go by themselves. To reach someone sooner, send them the invite link on their row.'}
    </Notice>
  );
}

function SheetImport({ tables, sheet }: { tables: Tables; sheet: Sheet }) {
  const table = useMemo(() => guessTable(sheet), [sheet]);
  const [columns, setColumns] = useState(table.columns);
  const omitted = useMemo(() => leftOut(tables, sheet, { ...table, columns }), [tables, sheet, table, columns]);
  const canMail = useSite((site) => site.services.mail);
  const [invite, setInvite] = useState(true);
  const [fill, setFill] = useState(true);
  const [offerPlaces, setOfferPlaces] = useState(true);
  const thisYear = useThisYear();
  const [share, setShare] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [round, setRound] = useState(0);
  const [busy, run] = useAction('The import stopped. Run it again to add the rest.');
  const { value, failed } = useLoaded(JSON.stringify([columns, round]), () =>
    sortRows(readMembers({ ...table, columns }, thisYear)),
  );
  const { sorted, places = [] } = value ?? {};
  const fillable = sorted?.known.filter(({ match }) => match?.fills.length) ?? [];
  const rows = [...(sorted?.new ?? []), ...(fill ? fillable : [])];
  const newPlaces = newPlacesIn(rows, places);
  const invites = canMail && rows.some(({ member, match }) => (match ? match.fills.includes('email') : member.email));

  async function start(): Promise<void> {
    try {
      const imported = await importMembers(rows.map(importRowOf), { invite, fill, offerPlaces }, setShare);
      setOutcome({ ...imported, sent: rows.length, invited: invites && invite });
    } finally {
      setShare(undefined);
      setRound(round + 1);
    }
  }
  const retry = (
    <Button look="secondary" onClick={() => setRound(round + 1)}>
      Try again
    </Button>
  );
  return (
    <>
      <fieldset
        disabled={busy}
        className="card two-columns min-w-0 items-end gap-x-3 gap-y-4 p-4 sm:grid-cols-3 sm:p-6"
      >
        <legend className="col-span-full float-left font-semibold">Check the columns</legend>
        {(Object.keys(FIELDS) as Field[]).map((field) => (
          <SelectField
            key={field}
            label={FIELDS[field]}
            value={String(columns[field])}
            onChange={(index) => setColumns({ ...columns, [field]: Number(index) })}
          >
            <option value="-1">None</option>
            {table.labels.map((label, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
      </fieldset>
      <LeftOutNotice lines={omitted} />
      {failed && <Notice tone="warning" title="The server could not be asked who is known" action={retry} />}
      {!sorted && !failed && <Loading />}
      {sorted && <ImportPreview sorted={sorted} />}
      {sorted && sorted.bad.length > 0 && (
        <p className="text-sm text-muted">
          Bad rows are left out. Mend them in the file and import it again: nobody is added twice.
        </p>
      )}
      {fillable.length > 0 && (
        <Switch label={`Fill in blanks of ${count(fillable.length)} already known`} value={fill} onChange={setFill} />
      )}
      {newPlaces.length > 0 && (
        <Notice title={`New colleges and halls: ${formatNumber(newPlaces.length)}`}>
          <p dir="auto">
            {newPlaces.slice(0, 40).join(' · ')}
            {newPlaces.length > 40 && ' …'}
          </p>
          <Switch label="Offer them to all members" value={offerPlaces} onChange={setOfferPlaces} />
        </Notice>
      )}
      {rows.length > 0 && (
        <>
          {invites && <Switch label="Email each new member an invitation" value={invite} onChange={setInvite} />}
          <Progress label="Importing. Keep the app open." share={share} />
          <Button busy={busy} onClick={() => run(start)}>
            Import {count(rows.length)}
          </Button>
        </>
      )}
      {outcome && <Added {...outcome} />}
    </>
  );
}

export default function ImportPage() {
  const choice = useSheetChoice(memberTables);
  const { open } = choice;
  return (
    <Page
      title="Import users"
      lead="From a Google Forms sheet or a class list. Each row needs a name. Add only people who asked to join."
      back={{ to: '/admin/users', label: 'Users' }}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        <SheetPicker {...choice} />
        {open ? (
          <SheetImport key={open.key} tables={open.tables} sheet={open.sheet} />
        ) : (
          <Empty icon={FileSpreadsheet} title="You see a preview first">
            Use a row for each person, under headings such as Name, Email and Phone. Nobody is added until you have
            checked it.
          </Empty>
        )}
      </div>
    </Page>
  );
}
