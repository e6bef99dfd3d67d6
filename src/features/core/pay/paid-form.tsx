import { Check } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { isClockTime } from '@/domain/core/calendar';
import { checked, dayProblem } from '@/domain/core/checks';
import { phoneProblem, tidyPhone } from '@/domain/core/phone';
import { instantOf, wallClock } from '@/domain/core/zone';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { useToday } from '../clock';
import { PhoneField } from '../phone-field';

const WHEN = [
  { value: 'now', label: 'Just now' },
  { value: 'earlier', label: 'Earlier' },
];

export const PAID_FORM = { phone: '', when: 'now', day: '', time: '' };

interface PaidFormProps {
  initial: typeof PAID_FORM;
  onChange(typed: typeof PAID_FORM): void;
  onPaid(phone: string, paidAt: string): Promise<unknown>;
}

/** Asks for what the treasurer finds a payment by: the number that it came from, and the time. */
export function PaidForm({ initial, onChange, onPaid }: PaidFormProps) {
  const { timeZone } = useSettings();
  const today = useToday();
  const form = useForm({
    initial: { ...initial, day: initial.day || today },
    onChange,
    check(typed) {
      const [phone, now] = [tidyPhone(typed.phone), wallClock(Date.now(), timeZone)];
      const { day, time } = typed;
      const isLater = day === now.day && time > now.time;
      const earlier = typed.when !== 'now' && {
        day: dayProblem('Day', day) ?? (day > now.day ? 'This day has not come yet.' : undefined),
        time: !isClockTime(time) ? 'Give the time, roughly.' : isLater ? 'This time has not come yet.' : undefined,
      };
      return checked({ ...typed, phone }, { phone: phoneProblem(phone), ...earlier });
    },
    submit: ({ phone, when, day, time }) =>
      onPaid(phone, new Date(when === 'now' ? Date.now() : instantOf(day, time, timeZone)).toISOString()),
    failed: 'Not saved',
  });
  return (
    <Form form={form} className="border-t border-line pt-4">
      <div>
        <h3 className="font-semibold">Once you have sent it</h3>
        <p className="text-sm text-muted">
          Tell the treasurer. This moves no money: you get a receipt when they find your payment.
        </p>
      </div>
      <PhoneField label="The number that you paid from" {...form.field('phone')} />
      <Choices label="When you paid" options={WHEN} {...form.field('when')} />
      {form.values.when !== 'now' && (
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Day" type="date" max={today} {...form.field('day')} />
          <TextField label="Time" type="time" {...form.field('time')} />
        </div>
      )}
      <Button type="submit" look="secondary" icon={Check} busy={form.busy}>
        I have paid
      </Button>
    </Form>
  );
}
