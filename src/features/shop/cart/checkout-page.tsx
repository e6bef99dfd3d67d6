import { useNavigate } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useSettings } from '@/data/store/site';
import { useOnline } from '@/data/sync/status';
import { readFields } from '@/domain/core/fields';
import { changesFrom } from '@/domain/core/merge';
import { formatMoney } from '@/domain/core/money';
import { billOf, feeFor, itemsTotal } from '@/domain/shop/basket';
import { checkBuyer, type PaymentMethod } from '@/domain/shop/order';
import { PhoneField } from '@/features/core/phone-field';
import { type Profile, useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Loading } from '@/ui/feedback/states';
import { INPUTS, TextArea, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Detail } from '@/ui/layout/detail';
import { Page } from '@/ui/layout/page';
import { Bill } from '../bill';
import { type OwnOrder, useOwnOrders } from '../orders/use-own-orders';
import { setCartLines, useCart } from './cart';
import { CartChanges, EmptyCart, useCartReview } from './cart-review';
import { type CheckoutValues, openCheckoutDraft } from './checkout-draft';
import { PaymentChoice } from './payment-choice';

const HANDOVERS = [
  { value: 'delivery', label: 'Deliver to me' },
  { value: 'collection', label: 'Collect at the mosque' },
] as const;

function prefill({ name, email, phone }: Profile, orders: OwnOrder[]): CheckoutValues {
  const address = orders.find((order) => order.address)?.address ?? '';
  return {
    name,
    email,
    phone: phone || (orders[0]?.phone ?? ''),
    address,
    note: '',
    handover: orders[0]?.handover ?? 'delivery',
    paymentMethod: 'cash',
  };
}

function CheckoutForm({ usual, onPlaced }: { usual: CheckoutValues; onPlaced(id: string): void }) {
  const settings = useSettings();
  const online = useOnline();
  const [draft] = useState(openCheckoutDraft);
  const [start] = useState(usual);
  // The fee as it was shown. If it changes under the open form, the member is asked, as for a price.
  const [transportFee, setTransportFee] = useState(settings.transportFee);
  const initial = readFields(start, draft.saved);
  const form = useForm<CheckoutValues>({
    initial: settings.allowCollection ? initial : { ...initial, handover: 'delivery' },
    check: checkBuyer,
    // Only what was typed, so that the rest follows the profile.
    onChange: (values) => draft.save(changesFrom(start, values)),
    invalid: (problems) =>
      Object.values(problems).some((problem) => problem.endsWith('is required.'))
        ? ['Please fill all fields.']
        : undefined,
    async submit(buyer) {
      await submitWrite('order.place', { ...buyer, ...basket, paymentMethod }, { id });
      draft.clear();
      onPlaced(id);
    },
    failed: 'Something went wrong. Try again.',
  });
  const { handover } = form.values;
  const paymentMethod: PaymentMethod = settings.mobileMoneyOrders ? form.values.paymentMethod : 'cash';
  const { id, basket, review } = useCartReview({ handover, fee: feeFor(handover, { transportFee }) });

  return (
    <Form form={form} className="items-start lg:grid-cols-[1fr_26rem] lg:gap-8">
      <section aria-label="Your details" className="card grid grid-cols-1 gap-4 p-4 sm:grid-cols-2 sm:p-6">
        <h2 className="text-lg font-bold sm:col-span-2">Your details</h2>
        <TextField {...INPUTS.name} {...form.field('name')} />
        <PhoneField {...form.field('phone')} />
        <TextField {...INPUTS.email} className="sm:col-span-2" {...form.field('email')} />
        {settings.allowCollection && (
          <Choices label="How to get it" options={HANDOVERS} className="sm:col-span-2" {...form.field('handover')} />
        )}
        {handover === 'delivery' && (
          <TextArea
            label="Address"
            rows={2}
            hint="Hall or hostel, room, and a landmark."
            autoComplete="street-address"
            className="sm:col-span-2"
            {...form.field('address')}
          />
        )}
        <TextArea label="Note" optional rows={2} className="sm:col-span-2" {...form.field('note')} />
      </section>
      <section aria-label="Order summary" className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
        <h2 className="text-lg font-bold">Order summary</h2>
        <Bill rows={billOf(basket)} />
        <PaymentChoice
          collected={handover === 'collection'}
          value={paymentMethod}
          onChange={(method) => form.set('paymentMethod', method)}
        />
        <CartChanges
          review={review}
          onAccept={(offer) => {
            setTransportFee(settings.transportFee);
            form.set('handover', offer.handover);
          }}
        />
        <Button type="submit" busy={form.busy} disabled={review.changes.length > 0}>
          Place order · {formatMoney(itemsTotal(basket.lines) + basket.fee)}
        </Button>
        {!online && (
          <Detail icon={CloudOff} label="Offline">
            It will be saved on this phone, and sent when you are back online.
          </Detail>
        )}
      </section>
    </Form>
  );
}

export default function CheckoutPage() {
  const navigate = useNavigate();
  const profile = useProfile();
  const orders = useOwnOrders().value;
  const empty = useCart(({ lines }) => lines.length === 0);
  const [placed, setPlaced] = useState(false);
  function onPlaced(order: string): void {
    setPlaced(true);
    setCartLines([]);
    void navigate({ to: '/order-success', search: { order }, replace: true });
  }
  return (
    <Page title="Checkout" back={{ to: '/cart', label: 'Cart' }}>
      {placed || !profile || !orders ? (
        <Loading />
      ) : empty ? (
        <EmptyCart />
      ) : (
        <CheckoutForm usual={prefill(profile, orders)} onPlaced={onPlaced} />
      )}
    </Page>
  );
}
