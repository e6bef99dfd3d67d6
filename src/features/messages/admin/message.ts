import type { Versioned } from '@/data/remote/admin/save-edit';
import type { RecordOf } from '@/domain/core/kinds';

export type Message = Versioned<RecordOf<'messages'>> & {
  name: string;
  email: string;
  read: boolean;
  expand?: { photo?: RecordOf<'gallery'> };
};

export const READ_FILTERS = [
  { value: '', label: 'All' },
  { value: 'unread', label: 'Unread', where: { read: false } },
  { value: 'read', label: 'Read', where: { read: true } },
];
