import { Banknote, Coins, Landmark, Plus, Smartphone, Target } from 'lucide-react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { ACCOUNT_TYPES, type Account, bookHasBegun, type Fund, isNetwork } from '@/domain/money/setup';
import { useToday } from '@/features/core/clock';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Dialog } from '@/ui/feedback/dialog';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { RowButton, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { DonationNumberNotice } from './donation-number-notice';
import { TO_THE_BOOK } from './offline/with-book';
import { AccountForm, FundForm } from './setup-forms';
import { ShopSwitch } from './shop-switch';

const ICONS = { cash: Banknote, mtn: Smartphone, airtel: Smartphone, bank: Landmark };

/** The id of the record that is being edited, or `new`, kept in the address so that a reload finds the form again. */
function useEdited<Item extends { id: string }>(name: 'account' | 'fund', all: Item[]) {
  const { filters, setView } = useListAddress<typeof name>();
  const record = all.find(({ id }) => id === filters[name]);
  const edit = (id: string): void => setView(name, id);
  return { record, isOpen: record !== undefined || filters[name] === 'new', edit, onClose: () => edit('') };
}

function detailOf({ type, number, merchantCode }: Account): string {
  if (!isNetwork(type)) return ACCOUNT_TYPES[type];
  const ways = [formatPhone(number), merchantCode && `Merchant code ${merchantCode}`].filter(Boolean);
  return ways.join(' · ') || 'No number yet';
}

function Accounts({ accounts, hasBegun }: { accounts: Versioned<Account>[]; hasBegun: boolean }) {
  const { record, isOpen, edit, onClose } = useEdited('account', accounts);
  const add = (
    <Button look="quiet" icon={Plus} onClick={() => edit('new')}>
      New account
    </Button>
  );
  return (
    <Section title="Accounts" action={add}>
      <DonationNumberNotice accounts={accounts} />
      <Rows>
        {accounts.map((account) => (
          <RowButton
            key={account.id}
            icon={ICONS[account.type]}
            label={account.name}
            detail={detailOf(account)}
            badge={account.retired && <Badge>Not used</Badge>}
            onClick={() => edit(account.id)}
          />
        ))}
      </Rows>
      {hasBegun && (
        <ButtonLink to="/admin/money/new" search={{ kind: 'opening' }} look="quiet" className="mt-2 text-sm">
          Add an opening balance
        </ButtonLink>
      )}
      {isOpen && (
        <Dialog title={record ? 'Edit this account' : 'New account'} onClose={onClose}>
          <Restartable>{(restart) => <AccountForm {...{ record, restart, onClose }} />}</Restartable>
        </Dialog>
      )}
    </Section>
  );
}

function Funds({ funds }: { funds: Versioned<Fund>[] }) {
  const { record, isOpen, edit, onClose } = useEdited('fund', funds);
  const today = useToday();
  const add = (
    <Button look="quiet" icon={Plus} onClick={() => edit('new')}>
      New appeal
    </Button>
  );
  return (
    <Section title="Funds" action={add}>
      <Rows>
        {funds.map(({ id, name, target, endsOn }) => (
          <RowButton
            key={id}
            icon={endsOn ? Target : Coins}
            label={name}
            detail={endsOn && `${formatMoney(target)} by ${formatDay(endsOn, today)}`}
            badge={endsOn && endsOn < today && <Badge>Ended</Badge>}
            onClick={() => edit(id)}
          />
        ))}
      </Rows>
      {isOpen && (
        <Dialog title={record ? 'Edit this fund' : 'New appeal'} onClose={onClose}>
          <Restartable>{(restart) => <FundForm {...{ record, restart, onClose }} />}</Restartable>
        </Dialog>
      )}
    </Section>
  );
}

export default function SetupPage() {
  const setup = useRemote('accounts and funds', () =>
    Promise.all([
      readAll<Versioned<Account>>({ collection: 'bookAccounts', sort: 'created' }),
      readAll<Versioned<Fund>>({ collection: 'bookFunds', sort: 'created' }),
    ]),
  );
  return (
    <Page
      title="Accounts and appeals"
      lead="An account says where money is, and a fund what it is for. Neither can be deleted."
      back={TO_THE_BOOK}
    >
      <RemoteView remote={setup} failed="Failed to fetch the accounts and funds">
        {([accounts, funds]) => (
          <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
            <Accounts accounts={accounts} hasBegun={bookHasBegun(funds)} />
            <Funds funds={funds} />
            <ShopSwitch />
          </div>
        )}
      </RemoteView>
    </Page>
  );
}
