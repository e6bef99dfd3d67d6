import type { ComponentProps } from 'react';
import { phoneDoubt, tidyPhone } from '@/domain/core/phone';
import { TextField } from '@/ui/forms/field';

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & { label?: string };

/** Every field for a phone number. Its form asks about a number that looks mistyped before sending it. */
export function PhoneField(props: Props) {
  const doubt = phoneDoubt(tidyPhone(props.value));
  return <TextField label="Phone" type="tel" autoComplete="tel" dir="ltr" data-doubt={doubt} {...props} />;
}
