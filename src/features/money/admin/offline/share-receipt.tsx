import { Share2 } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { formatLongDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { type BookEntry, DELETED_PAYER, formatReceiptNumber } from '@/domain/money/entry';
import { Button } from '@/ui/controls/button';
import { share } from '@/ui/device/share';
import { nameIn } from './entry-words';
import { fundOf } from './payment-words';
import type { Book } from './use-book';
import { usePayers } from './use-payers';

/** For a payer who cannot sign in to see their receipt. An entry has no number until it has reached the server. */
export function ShareReceipt({ entry, book }: { entry: BookEntry; book: Book }) {
  const { name: association } = useSettings();
  const payer = nameIn(usePayers().payers ?? [], entry.userId) || entry.party;
  if (!entry.number || !payer || payer === DELETED_PAYER) return null;
  const lines = [
    association,
    `Receipt ${formatReceiptNumber(entry.number)}`,
    formatMoney(entry.amount),
    `From: ${payer}`,
    `For: ${entry.source ? 'A ticket or an order' : fundOf(entry, book)}`,
    `On: ${formatLongDay(entry.day)}`,
    `Paid into: ${nameIn(book.accounts, entry.account)}`,
  ];
  return (
    <Button look="secondary" icon={Share2} className="max-sm:w-full" onClick={() => share(lines.join('\n'))}>
      Share the receipt
    </Button>
  );
}
