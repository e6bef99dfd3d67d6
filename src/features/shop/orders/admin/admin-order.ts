import type { Versioned } from '@/data/remote/admin/save-edit';
import type { RecordOf } from '@/domain/core/kinds';
import type { AuditEntry } from '@/domain/shop/order';

export type AdminOrder = Versioned<RecordOf<'orders'>> & {
  userId: string;
  auditTrail: AuditEntry[];
  recovered: boolean;
  paidInCash: number;
  unbooked: number;
  onCredit: boolean;
};
