import { Vote } from 'lucide-react';
import { useState } from 'react';
import { readAll } from '@/data/remote/admin/use-list';
import { useSettings } from '@/data/store/site';
import { formatLongDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { comingYears, type Details } from '@/domain/register/details';
import { showDetail } from '@/domain/register/place';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { DoublesNotice } from '@/features/core/admin/doubles-notice';
import { recordExport } from '@/features/core/admin/export';
import { readPlaces } from '@/features/core/admin/use-places';
import { useThisYear, useToday } from '@/features/core/clock';
import { useLoaded } from '@/features/core/use-loaded';
import { Button } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { Switch } from '@/ui/controls/switch';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';

type Voter = Pick<Details, 'collegeId' | 'courseOfStudy' | 'finishingYear'> & { id: string; name: string };

/** It is recorded as it is read, since a browser can print without our button. */
async function readRoll(thisYear: number) {
  const [people, places] = await Promise.all([
    readAll<Voter>({
      collection: 'members',
      sort: 'created',
      where: { finishingYear: ['', ...comingYears(thisYear)] },
      fields: 'id,created,name,collegeId,courseOfStudy,finishingYear',
    }),
    readPlaces(),
  ]);
  await recordExport('the voters’ roll', people.length);
  const { compare } = new Intl.Collator('en');
  return people
    .map((voter) => ({ ...voter, college: showDetail('collegeId', voter.collegeId, places) }))
    .sort((a, b) => compare(a.name, b.name));
}

const CELL = 'px-2 py-2 print:py-1.5';

function Roll({ voters }: { voters: (Voter & { college: string })[] }) {
  return (
    <div className="card overflow-x-auto print:overflow-visible print:rounded-none print:border-0 print:text-black print:shadow-none">
      <table className="w-full min-w-[17.5rem] text-left text-sm wrap-anywhere">
        <thead>
          <tr className="whitespace-nowrap">
            <th className={`${CELL} w-0`}>No.</th>
            <th className={`${CELL} w-2/5 sm:w-1/3`}>Name</th>
            <th className={CELL}>Course</th>
            <th className={`${CELL} w-0`}>Finishes</th>
            <th className={`${CELL} hidden w-[38mm] print:table-cell`}>Signature</th>
          </tr>
        </thead>
        <tbody>
          {voters.map(({ id, name, courseOfStudy, college, finishingYear }, index) => (
            <tr key={id} className="break-inside-avoid border-t border-line print:border-edge">
              <td className={`${CELL} whitespace-nowrap text-muted tabular-nums`}>{index + 1}</td>
              <td className={`${CELL} font-semibold`}>
                <bdi>{name}</bdi>
              </td>
              <td className={CELL}>
                <bdi>{[courseOfStudy, college].filter(Boolean).join(', ')}</bdi>
              </td>
              <td className={`${CELL} tabular-nums`}>{finishingYear}</td>
              <td className="hidden print:table-cell" />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export default function RollPage() {
  const [{ name }, today, thisYear] = [useSettings(), useToday(), useThisYear()];
  const [withUndated, setWithUndated] = useState(true);
  const [tries, setTries] = useState(0);
  const { value: all, failed } = useLoaded(`${thisYear} ${tries}`, () => readRoll(thisYear));
  const undated = all?.filter(({ finishingYear }) => !finishingYear).length ?? 0;
  const voters = all?.filter(({ finishingYear }) => withUndated || finishingYear);
  const lead = (
    <>
      <bdi>{name}</bdi>, {formatLongDay(today)}
      {voters && `: ${counted(voters.length, 'current student')}`}
    </>
  );
  return (
    <Page title="Voters’ roll" lead={lead} back={BACK_TO_ADMIN} action={voters && <PrintButton />}>
      {undated > 0 && (
        <div className="mb-3 print:hidden">
          <Switch
            label={`Include the ${formatNumber(undated)} with no year of finishing`}
            value={withUndated}
            onChange={setWithUndated}
          />
        </div>
      )}
      {voters && <DoublesNotice className="mb-4" />}
      {failed && (
        <Empty
          icon={Vote}
          title="Failed to fetch the roll"
          action={<Button onClick={() => setTries(tries + 1)}>Try again</Button>}
        />
      )}
      {!voters && !failed && <Loading />}
      {voters && (voters.length > 0 ? <Roll voters={voters} /> : <Empty icon={Vote} title="No current students." />)}
    </Page>
  );
}
