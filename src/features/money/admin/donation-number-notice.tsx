import { useSettings } from '@/data/store/site';
import { formatPhone } from '@/domain/core/phone';
import type { Account } from '@/domain/money/setup';
import { waysToPay } from '@/features/core/pay/ways-to-pay';
import { Notice } from '@/ui/feedback/notice';

/** Says which number members and visitors are shown, wherever that is not one of the book's accounts. */
export function DonationNumberNotice({ accounts }: { accounts: Account[] }) {
  const settings = useSettings();
  const number = formatPhone(settings.donationNumber);
  const ways = waysToPay(accounts, settings);
  if (!ways.some(({ accountId }) => accountId)) {
    return (
      <Notice title="No account has a number yet" className="mb-4">
        {number
          ? `So members are shown the donation number from the settings, ${number}. Once an account has a number, they see only those here.`
          : 'Members cannot pay by mobile money until one has.'}
      </Notice>
    );
  }
  if (!number || ways.some(({ to }) => to === settings.donationNumber)) return null;
  return (
    <Notice tone="warning" title="Visitors are shown another number" className="mb-4">
      Members pay to these accounts, but the home page shows visitors {number}, which is none of them. An admin can
      change it in the settings.
    </Notice>
  );
}
