import { Copy, Phone } from 'lucide-react';
import { formatMoney } from '@/domain/core/money';
import { codeLink, formatPhone } from '@/domain/core/phone';
import type { Network } from '@/domain/money/setup';
import { Button, ButtonAnchor, IconButton } from '@/ui/controls/button';
import { dialsCodes } from '@/ui/device/browser';
import { copyText } from '@/ui/device/copy-text';
import { codeToDial, type WayToPay } from './ways-to-pay';

const COPIED_CODE = 'Code copied. Paste it into the keypad of the Phone app.';

/** The number to send `amount` to, and the code to dial on a line of `network`. */
export function HowToPay({ network, way, amount }: { network: Network; way: WayToPay; amount: number }) {
  const { code, isFilled } = codeToDial(network, way, amount);
  const what = way.isMerchant ? 'merchant code' : 'number';
  return (
    <div className="rounded-2xl bg-gilt-tint p-4">
      <p className="text-sm">{way.isMerchant ? 'Pay the merchant code' : 'Send it to'}</p>
      <div className="flex items-center justify-between gap-2">
        <p className="min-w-0 text-2xl font-bold tracking-tight tabular-nums select-all">
          {way.isMerchant ? way.to : formatPhone(way.to)}
        </p>
        <IconButton icon={Copy} label={`Copy the ${what}`} onClick={() => copyText(way.to, `Copied the ${what}`)} />
      </div>
      <p>
        In the name of <bdi className="font-semibold">{way.payee}</bdi>
      </p>
      <p className="mt-3 text-sm">
        {isFilled ? 'With this code' : `Dial this, then give the ${what} and `}
        {!isFilled && <span className="inline-block">{formatMoney(amount)}</span>}
      </p>
      <p className="font-semibold break-all select-all">{code}</p>
      {dialsCodes(navigator.userAgent) ? (
        <ButtonAnchor icon={Phone} href={codeLink(code)} className="mt-3 w-full">
          Dial the code
        </ButtonAnchor>
      ) : (
        <Button icon={Copy} className="mt-3 w-full" onClick={() => copyText(code, COPIED_CODE)}>
          Copy the code
        </Button>
      )}
      <p className="mt-3 text-sm text-muted">
        Check that your phone shows this name and amount before you enter your PIN.
      </p>
    </div>
  );
}
