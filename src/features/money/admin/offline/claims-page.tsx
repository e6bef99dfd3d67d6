import { ClipboardPaste, HandCoins } from 'lucide-react';
import { useState } from 'react';
import { discardWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { ButtonLink } from '@/ui/controls/button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { Refused } from '@/ui/feedback/refused';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { ClaimCard } from './claim-card';
import { useBook } from './use-book';
import { useOpenClaims } from './use-open-claims';
import { TO_THE_BOOK } from './with-book';

export default function ClaimsPage() {
  const { value: book, pending } = useBook();
  const claims = useOpenClaims(book).value;
  const refused = [...useWrites('claim.dismiss'), ...useWrites('book.name')].filter(({ refusal }) => refusal);
  const [wanted, setPage] = useState(1);
  const { items, page, pages } = pageOf(claims ?? [], wanted, 20);
  return (
    <Page
      title="Claims"
      lead="Members who said “I have paid”, and the stall’s mobile money. A claim is never counted as money."
      back={TO_THE_BOOK}
      action={
        <ButtonLink to="/admin/money/paste" look="secondary" icon={ClipboardPaste}>
          Paste messages
        </ButtonLink>
      }
      width="medium"
    >
      <div className="grid grid-cols-1 gap-3">
        {refused.map(({ id, refusal }) => (
          <Refused key={id} title="Not accepted" reason={refusal?.message} onDiscard={() => discardWrite(id)} />
        ))}
        <Pending why={pending ?? (claims ? undefined : 'loading')}>
          {book && items.length > 0 ? (
            <ul aria-label="Claims" className="grid grid-cols-1 gap-3">
              {items.map((claim) => (
                <ClaimCard key={claim.id} claim={claim} book={book} />
              ))}
            </ul>
          ) : (
            <Empty icon={HandCoins} title="No claim is waiting">
              Most are answered as you paste the messages.
            </Empty>
          )}
        </Pending>
      </div>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </Page>
  );
}
