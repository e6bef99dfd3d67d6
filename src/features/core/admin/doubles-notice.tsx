import { UsersRound } from 'lucide-react';
import { callServer } from '@/data/remote/call-server';
import { type Remote, useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { counted } from '@/domain/core/counted';
import { type Doubles, REGISTER_ROUTE } from '@/domain/register/doubles';
import { RowLink, Rows } from '@/ui/layout/rows';

export const useDoubles = (): Remote<Doubles> =>
  useRemote('doubles', () => callServer<Doubles>(`${REGISTER_ROUTE}/doubles`, { token: memberToken }));

/** Leads to the likely doubles, if there are any. */
export function DoublesNotice({ className }: { className: string }) {
  const doubles = useDoubles().value;
  if (!doubles?.pairs.length) return null;
  return (
    <div className={`print:hidden ${className}`}>
      <Rows>
        <RowLink
          to="/admin/doubles"
          icon={UsersRound}
          label={`${doubles.more ? 'Over ' : ''}${counted(doubles.pairs.length, 'likely double')}`}
          detail="People who may be on the register twice"
        />
      </Rows>
    </div>
  );
}
