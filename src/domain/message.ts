import { type Checked, checked, paragraphs, required } from './checks';
import { LIMITS } from './limits';

export function checkMessage(typed: { message: string }): Checked<{ message: string }> {
  const message = paragraphs(typed.message);
  return checked({ message }, { message: required('Message', message, LIMITS.text) });
}
