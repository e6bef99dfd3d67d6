import { UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useList } from '@/data/remote/admin/use-list';
import { callServer } from '@/data/remote/call-server';
import { memberToken } from '@/data/session/credentials';
import { formatNumber } from '@/domain/core/checks';
import type { Member } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { type DoorReport, doorPath } from '@/domain/door/routes';
import { Button } from '@/ui/controls/button';
import { SearchField } from '@/ui/controls/search-field';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { RemoteView } from '@/ui/feedback/remote-view';
import { toast } from '@/ui/feedback/toast';
import { RowButton, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';

type Keeper = Pick<Member, 'id' | 'name'>;

function Matches({ search, onPick }: { search: string; onPick(member: Keeper): void }) {
  const found = useList<Member>({ collection: 'users', sort: 'name', pageSize: 5, search });
  return (
    <RemoteView remote={found} failed="Failed to search the members">
      {({ items }) =>
        items.length === 0 ? (
          <p role="status" className="text-sm text-muted">
            No member matches that.
          </p>
        ) : (
          <Rows>
            {items.map((member) => (
              <RowButton
                key={member.id}
                icon={UserPlus}
                label={member.name}
                detail={formatPhone(member.phone)}
                onClick={() => onPick(member)}
              />
            ))}
          </Rows>
        )
      }
    </RemoteView>
  );
}

export function Keepers({
  event,
  keepers,
  onChange,
}: Pick<DoorReport, 'keepers'> & { event: string; onChange(): void }) {
  const [search, setSearch] = useState('');
  const [, run] = useAction('The doorkeepers were not changed');
  const send = (method: string, { id }: Keeper) =>
    callServer(doorPath(event, `keepers/${id}`), { method, token: memberToken }).then(onChange);
  async function add(member: Keeper): Promise<void> {
    await send('PUT', member);
    setSearch('');
    toast.success(`${member.name} keeps the door`, 'They must open the app once with a network before the event.');
  }
  async function remove(keeper: Keeper): Promise<void> {
    const message = 'Whatever their phone has not sent yet, cash too, is refused until you name them again.';
    if (await confirm({ title: `Take ${keeper.name} off the door?`, message, confirm: 'Take off' }))
      await send('DELETE', keeper);
  }
  return (
    <Section title="Doorkeepers">
      <div className="grid grid-cols-1 gap-3">
        <ul aria-label="Doorkeepers" className="card divide-y divide-line empty:hidden">
          {keepers.map((keeper) => (
            <li key={keeper.id} className="split items-center py-2 pr-2 pl-4">
              <div>
                <p className="font-semibold">
                  <bdi>{keeper.name}</bdi>
                </p>
                <p className="text-sm text-muted">
                  {formatNumber(keeper.people)} let in{keeper.cash > 0 && ` · ${formatMoney(keeper.cash)} in cash`}
                </p>
              </div>
              {keeper.named ? (
                <Button
                  look="quiet"
                  icon={UserMinus}
                  aria-label={`Take off: ${keeper.name}`}
                  onClick={() => run(() => remove(keeper))}
                >
                  Take off
                </Button>
              ) : (
                <Badge>Taken off</Badge>
              )}
            </li>
          ))}
        </ul>
        <SearchField
          label="Add a doorkeeper"
          hint="Any member, yourself too. Until the event is over, their phone holds the names on the register and the state of each ticket."
          value={search}
          onSearch={setSearch}
        />
        {search.trim() && <Matches search={search} onPick={(member) => run(() => add(member))} />}
      </div>
    </Section>
  );
}
