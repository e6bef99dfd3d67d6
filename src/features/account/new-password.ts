import { LIMITS } from '@/domain/core/limits';

export const NEW_PASSWORD = {
  label: 'New password',
  hint: `At least ${LIMITS.shortestPassword} characters.`,
  autoComplete: 'new-password',
};
