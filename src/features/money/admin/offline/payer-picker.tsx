import { RefreshCw, UserCheck, UserPlus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useOnline } from '@/data/sync/status';
import { formatPhone } from '@/domain/core/phone';
import { asStoredNumbers, fold, searchWords } from '@/domain/core/search';
import { Button } from '@/ui/controls/button';
import { SearchBox } from '@/ui/forms/field';
import { RowButton, Rows } from '@/ui/layout/rows';
import { type Payer, usePayers } from './use-payers';

const MOST_SHOWN = 5;

interface PayerPickerProps {
  /** The chosen member's id, or ''. */
  value: string;
  /** Their name, in case the phone's register lacks them. */
  name?: string;
  label?: string;
  hint?: string;
  error?: string | undefined;
  optional?: boolean;
  onChange(payer: Payer | undefined): void;
}

function Search({ label = 'Member who paid', hint, error, optional, onChange }: PayerPickerProps) {
  const { payers, busy, failure, refresh } = usePayers();
  const online = useOnline();
  const [typed, setTyped] = useState('');
  const isSearching = typed.trim() !== '';
  // Folding thousands of names is too slow to do at each key.
  const texts = useMemo(
    () => (isSearching ? payers?.map(({ name, phone }) => `${fold(name)} ${phone}`) : undefined),
    [payers, isSearching],
  );
  const words = searchWords(asStoredNumbers(typed));
  const found = (texts && payers?.filter((_, at) => words.every((word) => texts[at]?.includes(word)))) ?? [];
  const isMissing = isSearching && found.length === 0;
  const lacking = payers ? 'Nobody on this phone’s register matches that.' : 'The register is not on this phone yet.';
  return (
    <div className="grid grid-cols-1 gap-2">
      <SearchBox
        {...{ label, error, optional }}
        hint={hint ?? 'Search by name or phone.'}
        autoComplete="off"
        value={typed}
        onChange={setTyped}
        // Enter would save the form with nobody chosen.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        data-doubt={isSearching && optional ? 'No member has been chosen, so nobody will get a receipt.' : undefined}
      />
      {found.length > 0 && (
        <Rows>
          {found.slice(0, MOST_SHOWN).map((payer) => (
            <RowButton
              key={payer.id}
              icon={UserPlus}
              label={payer.name}
              detail={formatPhone(payer.phone) || 'No phone'}
              onClick={() => onChange(payer)}
            />
          ))}
        </Rows>
      )}
      <p role="status" className="text-sm text-muted empty:hidden">
        {isMissing && (busy ? 'Loading the register...' : `${lacking} ${failure?.message ?? ''}`)}
        {found.length > MOST_SHOWN && 'More people match. Type more to narrow it down.'}
      </p>
      {isMissing && online && (
        <Button look="secondary" icon={RefreshCw} busy={busy} className="w-fit" onClick={refresh}>
          Update the register
        </Button>
      )}
    </div>
  );
}

/** Chooses a member from the phone's copy of the register, so it needs no network. */
export function PayerPicker(props: PayerPickerProps) {
  const { value, name, label = 'Member who paid', onChange } = props;
  const payer = usePayers().payers?.find(({ id }) => id === value);
  if (!value) return <Search {...props} />;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{label}</legend>
      <div className="flex min-h-12 flex-wrap items-center gap-x-3 rounded-xl bg-tint py-1 pr-1 pl-3.5">
        <UserCheck className="size-5 shrink-0 text-primary" />
        <p className="min-w-0 grow basis-[6rem]">
          <bdi className="block font-semibold">{payer?.name || name || 'A member'}</bdi>
          {payer?.phone && <span className="block text-sm text-muted">{formatPhone(payer.phone)}</span>}
        </p>
        <Button look="quiet" onClick={() => onChange(undefined)}>
          Change
        </Button>
      </div>
    </fieldset>
  );
}
