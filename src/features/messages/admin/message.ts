import type { Versioned } from '@/data/remote/admin/use-editor';
import type { RecordOf } from '@/domain/core/kinds';

export type Message = Versioned<RecordOf<'messages'>> & {
  name: string;
  email: string;
  read: boolean;
  expand?: { photo?: RecordOf<'gallery'> };
};
