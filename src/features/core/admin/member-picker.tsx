import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useList } from '@/data/remote/admin/use-list';
import { formatPhone } from '@/domain/core/phone';
import type { ListedMember } from '@/domain/members/members';
import { SearchField } from '@/ui/controls/search-field';
import { RemoteView } from '@/ui/feedback/remote-view';
import { RowButton, Rows } from '@/ui/layout/rows';

interface PickerProps {
  onPick(member: ListedMember): void;
}

function Matches({ search, onPick }: PickerProps & { search: string }) {
  const found = useList<ListedMember>({ collection: 'members', sort: '-created', pageSize: 5, search });
  return (
    <RemoteView remote={found} failed="Failed to search the members">
      {({ items, pages }) => (
        <>
          {items.length > 0 && (
            <Rows>
              {items.map((member) => (
                <RowButton
                  key={member.id}
                  icon={UserPlus}
                  label={member.name}
                  // Anyone can sign up under any name, so show what tells two people apart.
                  detail={[member.email || 'No email', formatPhone(member.phone), member.studentNumber]
                    .filter(Boolean)
                    .join(' · ')}
                  onClick={() => onPick(member)}
                />
              ))}
            </Rows>
          )}
          <p role="status" className="text-sm text-muted empty:hidden">
            {items.length === 0 && 'No member matches that.'}
            {pages > 1 && 'More members match. Type more to narrow it down.'}
          </p>
        </>
      )}
    </RemoteView>
  );
}

/** Finds one member, for an officer with `members.manage`. */
export function MemberPicker({ onPick }: PickerProps) {
  const [search, setSearch] = useState('');
  return (
    <div className="grid grid-cols-1 gap-3 wrap-anywhere">
      <SearchField label="Find a member" hint="By name, email or phone." value={search} onSearch={setSearch} />
      {search.trim() && <Matches search={search} onPick={onPick} />}
    </div>
  );
}
