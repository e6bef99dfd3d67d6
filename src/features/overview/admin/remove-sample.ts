import { sendChange } from '@/data/remote/admin/save-record';
import { ROUTES } from '@/domain/core/protocol';

export function removeSample(): Promise<void> {
  return sendChange(ROUTES.sample, { method: 'DELETE' });
}
