import { CalendarRange, Pencil, Plus, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { useRemote } from '@/data/remote/use-remote';
import { useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import { currentSemester, DUES_STATES, type DuesRow, type DuesState } from '@/domain/money/dues';
import type { Semester } from '@/domain/money/setup';
import { ListControls } from '@/features/core/admin/list/list-controls';
import { useToday } from '@/features/core/clock';
import { CardList } from '@/ui/admin/card-list';
import { ExportButton } from '@/ui/admin/export-button';
import { Button, IconButton } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Pending } from '@/ui/feedback/states';
import { SelectField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { TO_THE_BOOK } from '../offline/with-book';
import { CashDialog } from './cash-dialog';
import { PayerRow } from './payer-row';
import { exportDues, readDues } from './read-dues';
import { SemesterDialog } from './semester-dialog';

const STATES = Object.keys(DUES_STATES) as DuesState[];

function WhoHasPaid({ semester }: { semester: Semester }) {
  const { page, filters } = useListAddress<'q' | 'state'>();
  const state = STATES.find((one) => one === filters.state) ?? '';
  const query = { semester: semester.id, state, q: filters.q ?? '' };
  const list = useRemote(JSON.stringify([query, page, semester]), () => readDues(query, page, 20));
  const [paying, setPaying] = useState<DuesRow>();
  const claims = useRecords('bookClaims').value?.items ?? [];
  const waiting = claims.filter((claim) => claim.state === 'open' && claim.semester === semester.id);
  const claimedBy = ({ id }: DuesRow): number =>
    waiting.reduce((sum, { userId, amount }) => (userId === id ? sum + amount : sum), 0);
  const { counts, collected } = list.value ?? {};
  const options = STATES.map((value) => ({
    value,
    label: `${DUES_STATES[value]}${counts ? ` (${formatNumber(counts[value])})` : ''}`,
  }));
  return (
    <>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3 rounded-2xl bg-tint px-4 py-3">
        <p className="text-sm">
          Collected
          <span className="block text-xl font-bold tracking-tight tabular-nums">
            {collected === undefined ? '\u00a0' : formatMoney(collected)}
          </span>
        </p>
        <ExportButton onExport={() => exportDues(query, semester)} />
      </div>
      <ListControls
        search={{ placeholder: 'Name or phone' }}
        filter={{ name: 'state', chips: true, options: [{ value: '', label: 'All' }, ...options] }}
        typed={query.q}
        chosen={state}
      />
      <CardList
        label="Members"
        remote={list}
        failed="Failed to fetch who has paid"
        empty={{ icon: UsersRound, title: 'Nobody found.' }}
      >
        {(row) => (
          <PayerRow
            row={row}
            semester={list.value?.semester ?? semester}
            claimed={claimedBy(row)}
            onCash={() => setPaying(row)}
          />
        )}
      </CardList>
      {paying && <CashDialog row={paying} semester={semester} onClose={() => setPaying(undefined)} />}
      <p className="mt-4 text-sm text-muted">
        People who were added after this semester, or had finished before its year, are listed only if they paid.
      </p>
    </>
  );
}

export default function DuesPage() {
  const { value, pending } = useRecords('duesSemesters');
  const { filters, setFilter } = useListAddress<'semester'>();
  const [editing, setEditing] = useState('');
  const today = useToday();
  const semesters = value?.items ?? [];
  const semester = semesters.find(({ id }) => id === filters.semester) ?? currentSemester(semesters, today);
  const add = (
    <Button icon={Plus} onClick={() => setEditing('new')}>
      New semester
    </Button>
  );
  return (
    <Page title="Dues" back={TO_THE_BOOK} action={semester && add}>
      {semester ? (
        <>
          <div className="mb-4 flex max-w-md items-start gap-1">
            <SelectField
              label="Semester"
              className="flex-1"
              hint={`${formatMoney(semester.amount)} each, ${formatDay(semester.firstDay, today)} to ${formatDay(semester.lastDay, today)}`}
              value={semester.id}
              onChange={(id) => setFilter('semester', id)}
            >
              {semesters.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
            <IconButton
              icon={Pencil}
              label="Edit semester"
              className="mt-[calc(1.25rem+8px)]"
              onClick={() => setEditing(semester.id)}
            />
          </div>
          <WhoHasPaid key={semester.id} semester={semester} />
        </>
      ) : (
        <Pending why={pending}>
          <Empty icon={CalendarRange} title="No dues are set" action={add}>
            Give a semester its days and its dues. Members can then pay them, and you see who has.
          </Empty>
        </Pending>
      )}
      {editing && <SemesterDialog id={editing} onClose={() => setEditing('')} />}
    </Page>
  );
}
