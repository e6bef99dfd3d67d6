// The book as an hledger journal. Each account is under `assets`, and each fund under `funds`, where money that the fund
// holds is a credit. So `hledger balance --depth 2` gives every balance, the funds' with a minus sign.
import { oneLine } from '../core/checks';
import { type BookEntry, ENTRY_TYPES, type EntryType, formatReceiptNumber, signedAmount } from './entry';
import { formatPeriod, isMonth, linesBefore, type Named, type Period } from './report';
import { type BookMonth, totalsOf } from './totals';

/** What an export is made from. `entries` are those of the period, oldest first. */
export interface Extract {
  period: Period;
  accounts: Named[];
  funds: Named[];
  semesters: Named[];
  months: BookMonth[];
  entries: BookEntry[];
}

/** A fund's subaccounts, each with the type by which hledger's statements place it: equity, revenue or expense. */
const FUND_PARTS = { opening: 'E', in: 'R', out: 'X', moved: 'E' };

/** A journal has no way to escape these, so each becomes its full-width form. */
const widened = (text: string, marks: RegExp): string =>
  oneLine(text).replace(marks, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** Two that have the same name are told apart by their ids, or hledger would add them together. */
function namesUnder(parent: string, all: Named[]): Map<string, string> {
  const names = all.map(({ name }) => widened(name, /[:;]/g));
  const isShared = (name = ''): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return new Map(all.map(({ id }, at) => [id, `${parent}:${names[at]}${isShared(names[at]) ? ` (${id})` : ''}`]));
}

const posting = (account: string | undefined, amount: number): string => `    ${account}  UGX ${amount}`;

function heading(entry: BookEntry): string {
  const { day, id, type, awaits, reverses, replaces, number } = entry;
  const [party, purpose] = [entry.party, entry.purpose].map((text) => widened(text, /[;|]/g));
  const note = reverses ? ['Reversal', purpose].filter(Boolean).join(': ') : purpose || ENTRY_TYPES[type];
  const tags = Object.entries({ receipt: number && formatReceiptNumber(number), reverses, replaces })
    .filter(([, value]) => value)
    .map(([tag, value]) => `${tag}:${value}`);
  // With the id before them, words that begin with `*`, `!` or a bracket stay words.
  return `${day} ${awaits ? '!' : '*'} (${id}) ${party && `${party} | `}${note}${tags[0] ? `  ; ${tags.join(', ')}` : ''}`;
}

export function toJournal({ period, months, entries, ...setup }: Extract): string {
  const [accounts, funds] = [namesUnder('assets', setup.accounts), namesUnder('funds', setup.funds)];

  function transaction(entry: BookEntry): string[] {
    const [account, fund] = [accounts.get(entry.account), funds.get(entry.fund)];
    const sides: Record<EntryType, [debit: string | undefined, credit: string | undefined]> = {
      opening: [account, `${fund}:opening`],
      in: [account, `${fund}:in`],
      out: [`${fund}:out`, account],
      transfer: [accounts.get(entry.toAccount), account],
      allocation: [`${fund}:moved`, `${funds.get(entry.toFund)}:moved`],
    };
    const [[debit, credit], amount] = [sides[entry.type], signedAmount(entry)];
    return [heading(entry), posting(debit, amount), posting(credit, -amount)];
  }

  const before = linesBefore(months, period);
  const brought = [
    ...Array.from(accounts, ([id, name]) => [name, totalsOf(before, 'account', id).balance] as const),
    ...Array.from(funds, ([id, name]) => [`${name}:opening`, -totalsOf(before, 'fund', id).balance] as const),
  ].flatMap(([name, amount]) => (amount === 0 ? [] : posting(name, amount)));

  const paragraphs = [
    [`; ${formatPeriod(period)}. An entry marked ! awaits a second officer.`, 'commodity UGX 1,000.'],
    Array.from(accounts.values(), (name) => `account ${name}  ; type:A`),
    [...funds.values()].flatMap((name) =>
      Object.entries(FUND_PARTS).map(([part, type]) => `account ${name}:${part}  ; type:${type}`),
    ),
    ...(brought.length > 0 ? [[`${period}${isMonth(period) ? '' : '-01'}-01 * Brought forward`, ...brought]] : []),
    ...entries.map(transaction),
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
