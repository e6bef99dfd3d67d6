import { type Checked, checked, paragraphs, required } from '../core/checks';
import { LIMITS } from '../core/limits';

export function checkMessage(typed: { message: string }): Checked<{ message: string }> {
  const message = paragraphs(typed.message);
  return checked({ message }, { message: required('Message', message, LIMITS.text) });
}
