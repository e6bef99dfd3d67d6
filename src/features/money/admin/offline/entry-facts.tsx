import { useMember } from '@/data/session/session';
import { formatLongDay } from '@/domain/core/calendar';
import { formatPhone } from '@/domain/core/phone';
import { formatReceiptNumber } from '@/domain/money/entry';
import { referenceOf } from '@/domain/money/typed-entry';
import { useMomentFormat } from '@/features/core/clock';
import type { ListedEntry } from './entry-list';
import { nameIn } from './entry-words';
import type { Book } from './use-book';
import { usePayers } from './use-payers';

export function EntryFacts({ entry, book }: { entry: ListedEntry; book: Book }) {
  const { type, party, userId, toAccount, toFund } = entry;
  const [me, moment, { payers = [] }] = [useMember()?.id, useMomentFormat(), usePayers()];
  const officer = (id: string, name: string): string => id && (id === me ? 'You' : name || 'A former member');
  const member = userId && (nameIn(payers, userId) || party || 'A member');
  const facts = {
    Day: formatLongDay(entry.day),
    [toAccount ? 'From' : 'Account']: nameIn(book.accounts, entry.account),
    [toFund ? 'From the fund' : 'Fund']: nameIn(book.funds, entry.fund),
    To: nameIn(book.accounts, toAccount) || nameIn(book.funds, toFund),
    Semester: nameIn(book.semesters, entry.semester),
    Member: member,
    [type === 'in' ? 'Payer' : 'Payee']: party === member ? '' : party,
    Phone: formatPhone(entry.phone),
    [entry.reverses ? 'Reason' : 'Purpose']: entry.purpose,
    Receipt: entry.number && formatReceiptNumber(entry.number),
    'Transaction ID': referenceOf(entry.message),
    'Entered by': [officer(entry.enteredBy, entry.enteredByName), moment(entry.created)].filter(Boolean).join(', '),
    'Confirmed by': officer(entry.confirmedBy, entry.confirmedByName),
  };
  return (
    <dl className="divide-y divide-line">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="flex flex-wrap gap-x-4 py-2.5">
            <dt className="text-muted">{label}</dt>
            <dd dir="auto" className="ml-auto min-w-0 text-right font-medium">
              {value}
            </dd>
          </div>
        ))}
    </dl>
  );
}
