import { Hash, Ticket, UserPlus, UserRound } from 'lucide-react';
import { useMemo } from 'react';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { fold, searchWords } from '@/domain/core/search';
import { type Door, type Judgement, judge, tidyCode } from '@/domain/door/door';
import { formatCode } from '@/domain/events/ticket';
import { Badge } from '@/ui/feedback/badge';
import { RowButton, Rows } from '@/ui/layout/rows';

const MOST_SHOWN = 8;
/** The register is there to find someone who stands at the door, and not to be read through. */
const LETTERS_FOR_THE_REGISTER = 3;

function StateBadge({ verdict, due }: Judgement) {
  if (verdict === 'alreadyIn') return <Badge tone="good">In</Badge>;
  if (verdict === 'notPaid') return <Badge tone="gold">{formatMoney(due)}</Badge>;
  return verdict === 'cancelled' && <Badge tone="danger">Cancelled</Badge>;
}

interface FoundProps {
  door: Door;
  typed: string;
  onPerson(userId: string): void;
  onCode(): void;
  onWalkIn(): void;
}

/** Those whose name or short code matches, ticket holders first. */
export function Found({ door, typed, onPerson, onCode, onWalkIn }: FoundProps) {
  const { people } = door.list;
  const folded = useMemo(() => people.map(([id, name]) => ({ id, name: fold(name) })), [people]);
  const [words, code] = [searchWords(typed), tidyCode(typed)];
  const byCode = (id: string): boolean => code.length >= 4 && Boolean(door.tickets.get(id)?.[1].startsWith(code));
  const matches = folded.filter(
    ({ id, name }) => byCode(id) || (words[0] && words.every((word) => name.includes(word))),
  );
  const others =
    words.join('').length < LETTERS_FOR_THE_REGISTER ? [] : matches.filter(({ id }) => !door.tickets.has(id));
  const found = [...matches.filter(({ id }) => door.tickets.has(id)), ...others];
  const mayBeCode = /^\w{8}$/.test(code) && found.length === 0;
  return (
    <div className="grid grid-cols-1 gap-2 wrap-anywhere">
      <Rows>
        {found.slice(0, MOST_SHOWN).map(({ id }) => {
          const one = judge(door, { userId: id });
          const detail = [formatCode(one.code), one.guestsLeft > 0 && `${counted(one.guestsLeft, 'guest')} to come`];
          return (
            <RowButton
              key={id}
              icon={one.hasTicket ? Ticket : UserRound}
              label={one.name}
              detail={one.hasTicket ? detail.filter(Boolean).join(' · ') : 'No ticket'}
              badge={<StateBadge {...one} />}
              onClick={() => onPerson(id)}
            />
          );
        })}
        {mayBeCode && <RowButton icon={Hash} label={`Check the code ${formatCode(code)}`} onClick={onCode} />}
        <RowButton icon={UserPlus} label="Someone else" detail="Let in as a walk-in" onClick={onWalkIn} />
      </Rows>
      <p role="status" className="text-sm text-muted empty:hidden">
        {found.length === 0 && 'Nobody on the list matches that.'}
        {found.length > MOST_SHOWN && 'More people match. Type more to narrow it down.'}
      </p>
    </div>
  );
}
